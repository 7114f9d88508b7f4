# Run with -P at build time: writes OUTPUT, a C file that names the version and hashes the sources.
# The file LIST names them, from this folder.
file(READ "${LIST}" sources)
set(sums "")
foreach(source ${sources})
    file(READ "${CMAKE_CURRENT_LIST_DIR}/${source}" text) # reads CRLF as LF, so a Windows checkout hashes the same
    string(SHA256 sum "${text}")
    list(APPEND sums ${sum})
endforeach()
list(SORT sums)
string(SHA256 hash "${sums}")
string(SUBSTRING ${hash} 0 12 hash)
file(STRINGS "${CMAKE_CURRENT_LIST_DIR}/version.txt" version LIMIT_COUNT 1)
file(WRITE "${OUTPUT}" "#include \"CINE/core/version.h\"
const char *Cine_Version(void) { return \"lba2cine ${version} sources ${hash}\"; }
")

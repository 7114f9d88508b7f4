# The engine's sound backend reaches its device through these few calls of SDL. They go to sound_streams.c, which
# passes them on unless a video is being made.
add_library(cine_streams STATIC ${CMAKE_CURRENT_LIST_DIR}/sound_streams.c)
set_target_properties(cine_streams PROPERTIES C_STANDARD 99 POSITION_INDEPENDENT_CODE ON)
target_include_directories(cine_streams PRIVATE ${PROJECT_SOURCE_DIR}/SOURCES ${PROJECT_SOURCE_DIR}/LIB386)
target_link_libraries(cine_streams PRIVATE SDL3::Headers)
target_link_libraries(${LBA2_EXECUTABLE_NAME} PRIVATE cine_streams)

if(SOUND_BACKEND STREQUAL "sdl")
    set(backend ${PROJECT_SOURCE_DIR}/LIB386/AIL/SDL)
    target_link_libraries(ail PRIVATE cine_streams)
    set_property(SOURCE ${backend}/SAMPLE.CPP ${backend}/STREAM.CPP ${backend}/VIDEO_AUDIO_SDL.CPP
                 TARGET_DIRECTORY ail APPEND PROPERTY COMPILE_DEFINITIONS
                 SDL_PauseAudioStreamDevice=CineStreams_Pause SDL_ResumeAudioStreamDevice=CineStreams_Resume)
    set_property(SOURCE ${backend}/SAMPLE.CPP ${backend}/VIDEO_AUDIO_SDL.CPP
                 TARGET_DIRECTORY ail APPEND PROPERTY COMPILE_DEFINITIONS SDL_OpenAudioDeviceStream=CineStreams_Open)
    set_property(SOURCE ${backend}/STREAM.CPP TARGET_DIRECTORY ail APPEND PROPERTY COMPILE_DEFINITIONS
                 SDL_OpenAudioDeviceStream=CineStreams_OpenMusic SDL_FlushAudioStream=CineStreams_Flush)
endif()

cine_subcommand(patch)
if(NOT CINE_INIH_INCLUDE OR NOT CINE_INIH_LIBRARY)
    message(WARNING "Without inih, `lba2cine patch` builds but cannot read its hooks: see docs/installing.md")
endif()

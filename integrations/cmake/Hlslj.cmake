# hlslj_add_shader(<target> SOURCE <file> OUTPUT <file>
#                  [ENTRY <name>] [STAGE <stage>] [DEFINES <name[=value]>...]
#                  [INCLUDE_DIRECTORIES <folder>...] [OPTIONS <flag of "hlslj compile">...])
#
# Builds one module before <target>, and again whenever its source or a file that it includes changes. A target that
# does not exist yet is made, as part of "all". SOURCE is relative to the current source folder, and OUTPUT to the
# current binary folder. Set HLSLJ_SERVER=1 in the build's environment to save starting Java for each shader.
include_guard(GLOBAL)
cmake_policy(VERSION 3.21)

set(hlslj_launcher hlslj)
if(CMAKE_HOST_WIN32)
    set(hlslj_launcher hlslj.cmd)
endif()
find_program(HLSLJ_EXECUTABLE NAMES ${hlslj_launcher}
    HINTS "${CMAKE_CURRENT_LIST_DIR}/../../bin" "${CMAKE_CURRENT_LIST_DIR}/../../../bin" REQUIRED)

function(hlslj_add_shader target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "SOURCE;OUTPUT;ENTRY;STAGE" "DEFINES;INCLUDE_DIRECTORIES;OPTIONS")
    if(NOT DEFINED arg_SOURCE OR NOT DEFINED arg_OUTPUT OR DEFINED arg_UNPARSED_ARGUMENTS)
        message(FATAL_ERROR "hlslj_add_shader needs SOURCE and OUTPUT, and takes no '${arg_UNPARSED_ARGUMENTS}'")
    endif()
    cmake_path(ABSOLUTE_PATH arg_SOURCE NORMALIZE)
    cmake_path(ABSOLUTE_PATH arg_OUTPUT BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}" NORMALIZE)
    cmake_path(GET arg_OUTPUT PARENT_PATH folder)
    cmake_path(GET arg_OUTPUT FILENAME name)

    set(flags ${arg_OPTIONS})
    if(DEFINED arg_ENTRY)
        list(APPEND flags --entry "${arg_ENTRY}")
    endif()
    if(DEFINED arg_STAGE)
        list(APPEND flags --stage "${arg_STAGE}")
    endif()
    foreach(definition IN LISTS arg_DEFINES)
        list(APPEND flags -D "${definition}")
    endforeach()
    foreach(include IN LISTS arg_INCLUDE_DIRECTORIES)
        cmake_path(ABSOLUTE_PATH include NORMALIZE)
        list(APPEND flags -I "${include}")
    endforeach()

    add_custom_command(
        OUTPUT "${arg_OUTPUT}"
        COMMAND "${CMAKE_COMMAND}" -E make_directory "${folder}"
        COMMAND "${HLSLJ_EXECUTABLE}" compile "${arg_SOURCE}" ${flags} -o "${arg_OUTPUT}" --depfile "${arg_OUTPUT}.d"
        DEPENDS "${arg_SOURCE}"
        DEPFILE "${arg_OUTPUT}.d"
        COMMENT "Compiling shader ${name}"
        VERBATIM)
    if(NOT TARGET ${target})
        add_custom_target(${target} ALL)
    endif()

    # A custom command runs only for targets of its own folder, so a target from elsewhere gets a stand-in here.
    get_target_property(home ${target} BINARY_DIR)
    set(owner ${target})
    if(NOT home STREQUAL CMAKE_CURRENT_BINARY_DIR)
        file(RELATIVE_PATH here "${CMAKE_BINARY_DIR}" "${CMAKE_CURRENT_BINARY_DIR}")
        string(SHA1 digest "${here}")
        string(SUBSTRING ${digest} 0 8 digest)
        set(owner ${target}_shaders_${digest})
        if(NOT TARGET ${owner})
            add_custom_target(${owner})
            add_dependencies(${target} ${owner})
        endif()
    endif()
    target_sources(${owner} PRIVATE "${arg_OUTPUT}")
endfunction()

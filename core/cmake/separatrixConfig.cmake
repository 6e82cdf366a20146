# The library is static, so whatever links it links these too.
include(CMakeFindDependencyMacro)
find_dependency(hwy CONFIG)
find_dependency(TBB CONFIG)
list(PREPEND CMAKE_MODULE_PATH ${CMAKE_CURRENT_LIST_DIR})
find_dependency(LibSVM)
list(POP_FRONT CMAKE_MODULE_PATH)

include(${CMAKE_CURRENT_LIST_DIR}/separatrixTargets.cmake)

# The library is static, so whatever links it links these too.
include(CMakeFindDependencyMacro)
find_dependency(hwy CONFIG)
find_dependency(TBB CONFIG)

include(${CMAKE_CURRENT_LIST_DIR}/separatrixTargets.cmake)

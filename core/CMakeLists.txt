# CGAL's own finder would shadow Eigen's package, so Eigen comes first.
# It is asked for no version, since Eigen 3.4 refuses any range that includes Eigen 5.
find_package(Eigen3 CONFIG REQUIRED)
set(CGAL_DO_NOT_WARN_ABOUT_CMAKE_BUILD_TYPE TRUE CACHE BOOL "Keep CGAL quiet about builds that are not optimised")
set(CGAL_DATA_DIR unused)
set(CGAL_DISABLE_GMP ON) # Boost's numbers serve the exact predicates, and leave nothing to link
set(CMAKE_POLICY_DEFAULT_CMP0167 NEW) # CGAL finds Boost by its own package, or CMake 3.30 warns
find_package(CGAL CONFIG REQUIRED)
find_package(hwy CONFIG REQUIRED)
find_package(TBB CONFIG REQUIRED)
find_package(Boost CONFIG REQUIRED)
find_package(nanoflann CONFIG REQUIRED)

function(separatrix_core_target target)
    separatrix_target(${target})
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
    target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
                                         PRIVATE src)
    if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
        # Fused multiply-adds would make results depend on the processor.
        target_compile_options(${target} PRIVATE -ffp-contract=off -fno-math-errno)
    endif()
endfunction()

# CGAL compiles slowly and brings compiler flags of its own.
add_library(separatrix_hull OBJECT src/geometry/exact_hull.cpp)
separatrix_core_target(separatrix_hull)
target_link_libraries(separatrix_hull PRIVATE CGAL::CGAL)
set_target_properties(separatrix_hull PROPERTIES UNITY_BUILD OFF)

separatrix_sources_in(src)
list(REMOVE_ITEM sources src/geometry/exact_hull.cpp)
add_library(separatrix_core STATIC $<TARGET_OBJECTS:separatrix_hull> ${sources})
add_library(separatrix::core ALIAS separatrix_core)
separatrix_core_target(separatrix_core)
set_target_properties(separatrix_core PROPERTIES EXPORT_NAME core)
target_link_libraries(separatrix_core PRIVATE $<BUILD_INTERFACE:Eigen3::Eigen> $<BUILD_INTERFACE:Boost::headers>
                      $<BUILD_INTERFACE:nanoflann::nanoflann> hwy::hwy TBB::tbb)
# Highway includes the kernels' files once for each instruction set; the others hold the heavy templates.
set_source_files_properties(src/distance/kernels.cpp src/fewest/box_kernels.cpp src/neighbours/ballot_kernels.cpp
    src/neighbours/small_vote.cpp src/solvers/exponential_sums.cpp src/solvers/smo_kernels.cpp
    src/support/parallel.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

include(CMakePackageConfigHelpers)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/separatrix)
write_basic_package_version_file(separatrixConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(TARGETS separatrix_core EXPORT separatrixTargets
        ARCHIVE COMPONENT Development
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/separatrix TYPE INCLUDE COMPONENT Development)
install(EXPORT separatrixTargets NAMESPACE separatrix:: DESTINATION ${package_dir} COMPONENT Development)
install(FILES cmake/separatrixConfig.cmake
              ${CMAKE_CURRENT_BINARY_DIR}/separatrixConfigVersion.cmake
        DESTINATION ${package_dir} COMPONENT Development)

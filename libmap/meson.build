libmap_sources = files(
)
libmap_dep = declare_dependency(include_directories: '.', dependencies: glib_dep)

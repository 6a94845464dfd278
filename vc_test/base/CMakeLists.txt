vc_room(base
  SOURCES child.cc diagnostic.cc duration.cc file.cc log.cc pattern.cc text.cc
  LIBRARIES PkgConfig::vc_re2 PkgConfig::vc_utf8proc Threads::Threads)

vc_room(locator
  SOURCES color.cc explain.cc facts.cc order.cc records.cc relations.cc resolve.cc snapshot.cc starts.cc
          target.cc
  USES base)

vc_room(cdp SOURCES connection.cc pipe.cc USES base JSON)

vc_room(reporters
  SOURCES console.cc json.cc junit.cc
  USES base evidence
  LIBRARIES pugixml::pugixml
  JSON)

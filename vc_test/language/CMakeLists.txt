vc_room(language
  SOURCES definition_parser.cc expression_parser.cc faults.cc lexer.cc literals.cc parser.cc
          settings_parser.cc spelling.cc token_stream.cc workflow_steps.cc
          formatter.cc layout.cc
  USES base ir
  LIBRARIES PkgConfig::vc_utf8proc)

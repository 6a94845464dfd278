vc_room(ir
  SOURCES dictionary.cc json_cursor.cc json_reader.cc json_writer.cc print.cc walk.cc
  USES base
  JSON)
vc_embed(ir vc::ir::JsonSchema ir.schema.json)

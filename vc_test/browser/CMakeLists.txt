vc_room(browser
  SOURCES browser.cc channel.cc chromium_page.cc facts_json.cc footprint.cc input.cc
          launcher.cc traffic.cc
  USES base cdp evidence locator runtime
  JSON)
vc_embed(browser vc::browser::PageScript
  page/tree.js page/boxes.js page/text.js page/roles.js page/names.js page/tables.js page/paint.js
  page/find.js page/facts.js page/reach.js page/watch.js page/guard.js page/aim.js page/main.js)
vc_embed(browser vc::browser::PreludeScript prelude/jobs.js prelude/hooks.js prelude/settle.js)

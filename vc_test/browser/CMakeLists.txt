vc_room(browser
  SOURCES browser.cc channel.cc chromium_page.cc chromium_tabs.cc facts_json.cc footprint.cc
          frame_route.cc frames.cc input.cc launcher.cc observe.cc settling.cc traffic.cc
          chromium_dragging.cc chromium_scrolling.cc chromium_transfers.cc clipboard.cc
          checkup.cc download_watch.cc pointer.cc
  USES base cdp evidence locator runtime
  JSON)
vc_embed(browser vc::browser::PageScript
  page/tree.js page/boxes.js page/text.js page/roles.js page/names.js page/tables.js page/paint.js
  page/find.js page/clue.js page/facts.js page/reach.js page/watch.js page/guard.js page/aim.js
  page/frames.js page/pointer.js page/drag.js page/scroll.js page/transfers.js page/main.js)
vc_embed(browser vc::browser::PreludeScript prelude/jobs.js prelude/hooks.js prelude/settle.js
  prelude/shadows.js prelude/transfers.js)

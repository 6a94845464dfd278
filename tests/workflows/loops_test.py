"""`for`, on lists that change while it goes through them."""

import unittest

from command import CommandTest

ROWS = "ui.row().within(ui.table())"
PENDING = 'ui.row().containing("Pending")'
NAME = "ui.link().within(row).text"
NEXT = 'next ui.button("Next")'
BOTH_WAYS = NEXT + ' previous ui.button("Previous")'
DO = 'act tap(ui.button("Do").within(row))'
OPEN = "act tap(ui.link().within(row))"


class LoopTest(CommandTest):
    def loop(self, query, clauses="", rows=ROWS, key=NAME, limit=50, body=DO, status=0):
        return self.job(f"""workflow Loop {{
          wait = {"5s" if status == 0 else "1500ms"}
          act navigate("/list.html?{query}")
          for row in {rows} key {key} limit {limit} {clauses} {{
            yield {{ key = {key} }}
            {body}
          }}
          return {{ done = ui.node("done").text }}
        }}""", status=status)

    def assert_does(self, ids, query, *arguments, **options):
        """The page itself has seen exactly these records done, once each."""
        with self.subTest(query):
            output = self.loop(query, *arguments, **options)
            self.assertEqual(sorted(map(int, output["values"]["done"].split())), list(ids))
            self.assertEqual(len(output["tables"]["rows"]), len(ids))

    def assert_fails(self, code, visits, query, *arguments, **options):
        with self.subTest(query):
            output = self.loop(query, *arguments, status=1, **options)
            self.assertEqual((output["code"], output["complete"]), (code, False), self.printed)
            self.assertEqual(len(output["tables"]["rows"]), visits)


class OnePage(LoopTest):
    def test_opens_each_record_and_extracts(self):
        body = OPEN + """
            yield people { name = ui.node("name").text, born = ui.field("Born").value }
            act tap(ui.button("Close"))"""
        self.assertEqual(self.loop("names=Ann,Zo%C3%AB,ann", body=body)["tables"]["people"], [
            {"name": "Ann", "born": "1901"}, {"name": "Zoë", "born": "1902"},
            {"name": "ann", "born": "1903"}])

    def test_survives_changes(self):
        for query in "after=remove", "after=reverse&redraw", "after=toEnd", "after=toFront":
            self.assert_does(range(1, 6), "count=5&" + query)
        self.assert_does(range(1, 6), "count=5&after=approve", rows=PENDING)
        self.assert_does([1, 3, 4], "count=4&after=removeP2")

    def test_survives_a_reload(self):
        body = "act reload() expect row.count == 1"
        self.assertEqual(len(self.loop("count=3", body=body)["tables"]["rows"]), 3)

    def test_a_row_that_is_recycled_under_the_pointer_is_not_pressed(self):
        self.assertEqual(self.loop("count=4&swap")["values"]["done"], "1 2 3 4")

    def test_kinds_of_key(self):
        for key in ('row.attribute("data-id")', "ui.textbox().within(row).value",
                    "ui.cell().within(row).first().text", r"ui.text(/^P\d/).within(row).text"):
            self.assert_does(range(1, 4), "count=3&after=reverse", key=key)
        self.assert_does(range(1, 4), "count=3&after=reverse", rows='ui.button("Do")',
                         key="ui.link().same_row(row).text", body="act tap(row)")

    def test_a_position_among_the_records_counts_them_all(self):
        self.assert_does([2], "count=3", rows=ROWS + ".nth(3)")

    def test_loops_nest(self):
        body = """for cell in ui.cell().within(row) key cell.text limit 3 {
                    yield cells { text = cell.text }
                  }"""
        cells = self.loop("count=2", body=body)["tables"]["cells"]
        self.assertEqual([cell["text"] for cell in cells], "P1 Pending Do P2 Pending Do".split())

    def test_a_record_that_has_gone_fits_nothing(self):
        self.assert_does(range(1, 4), "count=3&after=remove", body=DO + " expect not row")
        self.assert_fails("target.not-found", 1, "count=3&after=remove", body=DO + " " + DO)
        self.assertIn('the key "P1", which is not on the page now', self.printed)
        self.assertIn('at record 1, "P1", of the loop at job.vc:4', self.printed)

    def test_an_empty_list_gives_an_empty_table(self):
        self.assertEqual(self.loop("count=0")["tables"], {"rows": []})


class Pages(LoopTest):
    def test_each_kind_of_pager(self):
        for query in "next=disabled", "next=absent", "next=more", "delay=600":
            self.assert_does(range(1, 8), "count=7&size=3&" + query, NEXT)

    def test_survives_changes(self):
        for effects in "firstPage", "remove", "remove,firstPage", "toEnd", "toFront":
            self.assert_does(range(1, 9), "count=8&size=3&after=" + effects, NEXT)

    def test_a_list_in_a_frame(self):
        output = self.job(f"""workflow Framed {{
          act navigate("/framed.html")
          for row in {PENDING} key {NAME} limit 5 {NEXT} {{ {DO} }}
          return {{ done = ui.node("done").text }}
        }}""")
        self.assertEqual(output["values"], {"done": "1 2 3 4 5"})

    def test_passes_pages_without_a_record(self):
        self.assert_does(range(1, 9), "count=8&size=2&after=approve,firstPage", NEXT, rows=PENDING)

    def test_goes_back_for_records_that_moved_to_an_earlier_page(self):
        for query in ("after=remove&stale=hide", "after=remove&stale", "after=toEnd&stale",
                      "after=moveP5ToFront", "after=reverse"):
            self.assert_does(range(1, 11), "count=10&size=3&" + query, BOTH_WAYS)

    def test_fails_where_it_would_have_to_go_back_and_cannot(self):
        self.assert_fails("loop.incomplete", 6, "count=9&size=3&after=remove&stale=hide", NEXT)
        for clauses in NEXT, NEXT + ' previous ui.button("Misspelt")':
            self.assert_fails("loop.incomplete", 5, "count=6&size=3&after=moveP5ToFront", clauses)


class Refusals(LoopTest):
    def test_keys(self):
        self.assert_fails("loop.key-duplicate", 0, "names=a,b,a")
        self.assert_fails("loop.key-duplicate", 2, "names=a,b,b,c&size=2", NEXT)
        self.assert_fails("loop.key-duplicate", 4, "names=a,b,c,d,e,a&size=2", NEXT)
        self.assert_fails("loop.key-duplicate", 3, "names=a,b,b,c&size=2", BOTH_WAYS)
        self.assert_fails("loop.key-missing", 0, "names=a,,c")
        self.assert_fails("loop.key-missing", 0, "count=2", key="ui.cell().within(row).text")

    def test_bounds(self):
        self.assert_does(range(1, 4), "count=3", "at_least 3", limit=3)
        self.assert_fails("loop.limit", 3, "count=4", limit=3)
        self.assert_fails("loop.limit", 5, "count=1&after=rename", limit=5)
        self.assert_fails("loop.too-few", 0, "count=0", "at_least 1")
        self.assert_fails("loop.too-few", 2, "count=2", "at_least 3")

    def test_a_pager_without_an_end(self):
        self.assert_fails("loop.stuck", 4, "count=4&size=2&next=dead", NEXT)
        self.assert_fails("loop.stuck", 4, "count=4&size=2&next=wraps", NEXT)
        self.assert_fails("loop.stuck", 2, "count=2&after=approve&next=dead", NEXT, rows=PENDING)

    def test_steps_that_do_not_return_to_the_list(self):
        self.assert_fails("loop.lost", 1, "count=3", body=OPEN)
        self.assert_fails("loop.lost", 1, "count=3&size=1", NEXT, body=OPEN)


if __name__ == "__main__":
    unittest.main()

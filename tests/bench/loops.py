"""Times a loop over 50 and over 500 records. usage: loops.py PATH_TO_VC"""

import json
import pathlib
import statistics
import subprocess
import sys
import tempfile

WEB = pathlib.Path(__file__).resolve().parents[1] / "workflows" / "web"
RUNS = 3
SOURCE = """workflow Export(query) {
  act navigate("/list.html?${query}")
  for row in ui.row().within(ui.table()) key ui.link().within(row).text limit 500
    next ui.button("Next") {
    act tap(ui.link().within(row))
    yield { name = ui.node("name").text, born = ui.field("Born").value }
    act tap(ui.button("Close"))
  }
}"""


def milliseconds(source, count, paging):
    command = [sys.argv[1], "run", source, "--serve", WEB, "--json",
               "--param", f"query=beside&count={count}{paging}"]
    result = json.loads(subprocess.check_output(command))
    names = [row["name"] for row in result["tables"]["rows"]]
    if names != [f"P{i + 1}" for i in range(count)]:
        sys.exit("the loop did not visit each record once")
    return result["duration_ms"]


def main():
    with tempfile.NamedTemporaryFile("w", suffix=".vc") as source:
        source.write(SOURCE)
        source.flush()
        for title, paging in ("25 a page", "&size=25"), ("one page", ""):
            for count in 50, 500:
                time = statistics.median(
                    milliseconds(source.name, count, paging) for _ in range(RUNS))
                print(f"{title:10} {count:4} records {time / 1000:6.1f} s "
                      f"{time / count:6.1f} ms a record", flush=True)


if __name__ == "__main__":
    main()

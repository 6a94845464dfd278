"""Runs the installed vc."""

import json
import subprocess

import workspace


class CommandCase(workspace.Case):
    def given(self, files):
        workspace.write(self.folder, files)

    def vc(self, *words, status, cwd=".", **env):
        return workspace.run(workspace.tool(), *words, cwd=self.folder / cwd, env=env,
                             stderr=subprocess.PIPE, status=status)

    def vc_json(self, *words, status, **env):
        """All of standard output, which must be JSON objects, by their names."""
        lines = self.vc(*words, "--json", status=status, **env).stdout.splitlines()
        return {line["name"]: line for line in map(json.loads, lines)}

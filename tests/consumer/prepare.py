"""The ctest fixtures of the consumer tests: prepare.py install|found|fetched|remove."""

import shutil
import sys
import tempfile

import projects
import scenarios
import workspace

LIBRARY = ("CMakeLists.txt", "LICENSE", "cmake-modules", "fixtures", "matchers", "reporters",
           "vc_test")


def remove():
    if workspace.POINTER.exists():
        shutil.rmtree(workspace.root(), ignore_errors=True)
        workspace.POINTER.unlink()


def commit_work_tree(repository):
    repository.mkdir()
    workspace.run("cp", "-R", *LIBRARY, repository, cwd=workspace.CHECKOUT, status=0)
    git = ("git", "-C", repository, "-c", "user.name=Test", "-c", "user.email=test@example.com")
    own_settings = {"GIT_CONFIG_GLOBAL": "/dev/null"}
    for command in ("init --initial-branch=main", "add .", "commit --message=Snapshot"):
        workspace.run(*git, *command.split(), env=own_settings, status=0)


def install():
    remove()
    workspace.POINTER.write_text(tempfile.mkdtemp(prefix="consumer-"))
    workspace.root().chmod(0o755)  # One test runs vc as another user.
    # An install must work wherever it is moved to.
    first = workspace.root() / "first place"
    workspace.run("cmake", "--install", workspace.BUILD, "--prefix", first, status=0)
    first.rename(workspace.prefix())
    commit_work_tree(workspace.root() / "repository")


def build(way):
    project = projects.main_project(way)
    shutil.copytree(projects.TEMPLATE, project.source, dirs_exist_ok=True)
    shutil.copy(workspace.CHECKOUT / "tests/unit/tiny_app.cc", project.source)
    workspace.write(project.source, {"scenarios/first.vc": scenarios.passing("First")})
    project.configure(*([f"-DVC_GIT_URL={workspace.git_url()}"] if way == "fetched" else []))
    project.build()


if __name__ == "__main__":
    step = sys.argv[1]
    {"install": install, "remove": remove}.get(step, lambda: build(step))()

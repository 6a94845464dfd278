"""DokuWiki under PHP's own server. Everyone may read, and only users may write."""

import hashlib
import os
import pathlib
import shutil
import subprocess
import time

SETTINGS = """<?php
$conf['title'] = 'Allotment wiki';
$conf['savedir'] = '{data}';
$conf['updatecheck'] = 0;
$conf['dnslookups'] = 0;
$conf['useacl'] = 1;
$conf['superuser'] = '@admin';
"""

ACCESS = "* @ALL 1\n* @user 16\n"
USERS = [("admin", "Head Gardener", "admin,user"), ("ada", "Ada Green", "user"),
         ("ben", "Ben Marsh", "user")]

# No two scenarios change the same page, so that the benchmark can run them on one server.
PAGES = {
    "start": "====== Welcome ======\n\nSee [[tools]], [[calendar]] and [[compost]].\n",
    "tools": "====== Tools ======\n\nThe wheelbarrow is behind the shed.\n",
    "calendar": "====== Calendar ======\n\n===== Spring =====\n\nSow peas.\n\n"
                "===== Summer =====\n\nWater daily.\n\n===== Autumn =====\n\nRake leaves.\n",
    "rules": "====== Rules ======\n\nNo bonfires.\n",
    "fees": "====== Fees ======\n\nA plot costs 40 a year.\n",
    "notice": "====== Notice ======\n\nThe gate is broken.\n",
    "accounts": "====== Accounts ======\n\nThe balance is 310.\n",
}


def user_line(login, name, groups):
    digest = hashlib.sha1(f"{login}-password".encode()).hexdigest()
    return f"{login}:{digest}:{name}:{login}@example.com:{groups}\n"


def prepare(folder, port, build):
    conf, data = folder / "conf", folder / "data"
    conf.mkdir()
    # Only root may read the package's data folder, so ./dev leaves a copy of it.
    shutil.unpack_archive(build / "dokuwiki-data.tar", data)
    for page, text in PAGES.items():
        path = data / f"pages/{page}.txt"
        path.write_text(text)
        # DokuWiki sleeps before it saves a page twice in one second.
        os.utime(path, (time.time() - 3600,) * 2)
    for plugins in pathlib.Path("/etc/dokuwiki").glob("plugins*.php"):
        shutil.copy(plugins, conf)
    (conf / "local.php").write_text(SETTINGS.format(data=data))
    (conf / "acl.auth.php").write_text(ACCESS)
    (conf / "users.auth.php").write_text("".join(user_line(*user) for user in USERS))
    prepend = folder / "prepend.php"
    prepend.write_text(f"<?php define('DOKU_CONF', '{conf}/');\n")
    php = ["php", "-d", f"auto_prepend_file={prepend}", "-d", f"session.save_path={folder}"]
    subprocess.run([*php, "/usr/share/dokuwiki/bin/indexer.php", "--quiet"], check=True)
    return [*php, "-S", f"127.0.0.1:{port}", "-t", "/usr/share/dokuwiki"]

"""qBittorrent's web interface, seeding one torrent to nobody."""

import hashlib

SETTINGS = r"""[LegalNotice]
Accepted=true
[BitTorrent]
Session\DHTEnabled=false
Session\PeXEnabled=false
Session\LSDEnabled=false
Session\InterfaceAddress=127.0.0.1
[Network]
PortForwardingEnabled=false
[Preferences]
Connection\ResolvePeerCountries=false
WebUI\Address=127.0.0.1
WebUI\Port={port}
WebUI\UseUPnP=false
"""

TORRENT = "Field notes"
FILES = {"birds.txt": b"wren, robin, heron\n", "trees.txt": b"alder, rowan\n"}


def bencode(value):
    if isinstance(value, int):
        return b"i%de" % value
    if isinstance(value, list):
        return b"l%se" % b"".join(map(bencode, value))
    if isinstance(value, dict):
        return b"d%se" % b"".join(bencode(key) + bencode(value[key]) for key in sorted(value))
    data = value.encode() if isinstance(value, str) else value
    return b"%d:%s" % (len(data), data)


def write_torrent(path, downloads):
    (downloads / TORRENT).mkdir(parents=True)
    for name, content in FILES.items():
        (downloads / TORRENT / name).write_bytes(content)
    path.write_bytes(bencode({"info": {
        "name": TORRENT,
        "files": [{"path": [name], "length": len(content)} for name, content in FILES.items()],
        "piece length": 16384,
        "pieces": hashlib.sha1(b"".join(FILES.values())).digest(),
    }}))


def prepare(folder, port, _build):
    config = folder / "qBittorrent/config"
    config.mkdir(parents=True)
    (config / "qBittorrent.conf").write_text(SETTINGS.format(port=port))
    torrent = folder / "notes.torrent"
    write_torrent(torrent, folder / "qBittorrent/downloads")
    return ["qbittorrent-nox", f"--profile={folder}", torrent]

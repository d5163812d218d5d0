"""What a world was opened from, in a form that another machine can open again."""

import errno
import os
import shutil
import tempfile
import weakref
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from . import _core
from ._values import members_of, object_of

FILE_KEYS = ("world", "definitions")


@dataclass(frozen=True)
class Source:
    members: dict[str, str]
    #: The absolute names of those among `FILE_KEYS` that are files.
    names: dict[str, Path]
    #: The content of each file that was read. A world folder has none, and goes by its name.
    files: dict[Path, bytes]

    @classmethod
    def open(cls, keys: dict[str, Any]) -> tuple["Source", _core.World]:
        names = {
            key: Path(keys[key]).expanduser().absolute()
            for key in FILE_KEYS
            if isinstance(keys[key], str | os.PathLike)
        }
        for key, name in names.items():
            if not name.exists():
                raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), os.fspath(keys[key]))
        members = members_of({key: value for key, value in keys.items() if key not in names})
        world = _core.World(object_of(members | members_of(names)))
        read = (Path(os.fsdecode(name)) for name in world.files())
        return cls(members, names, {file: file.read_bytes() for file in read if file.is_file()}), world

    def reopen(self, owner: object) -> _core.World:
        """Files that are absent or differ here are unpacked in a folder that lasts as long as the owner."""
        names = self.names
        if not all(file.is_file() and file.read_bytes() == content for file, content in self.files.items()):
            folder = Path(tempfile.mkdtemp(prefix="mobwise-"))
            weakref.finalize(owner, shutil.rmtree, folder, ignore_errors=True)
            copies = {file: folder / os.path.normpath(file).lstrip(os.sep) for file in self.files}
            for file, copy in copies.items():
                copy.parent.mkdir(parents=True, exist_ok=True)
                copy.write_bytes(self.files[file])
            names = {key: copies.get(name, name) for key, name in names.items()}
        return _core.World(object_of(self.members | members_of(names)))

    @property
    def title(self) -> str:
        return self.names["world"].name if "world" in self.names else "World"

    @property
    def is_scene(self) -> bool:
        """Whether it may give defaults to requests."""
        if "world" in self.names:
            return self.names["world"].suffix.lower() in (".toml", ".json")
        return self.members.get("world", "").lower().startswith('{"scene"')

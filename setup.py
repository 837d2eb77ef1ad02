"""Builds the parts of the Python package that pyproject.toml cannot describe."""

import os
import shutil
import sys
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

FILES = {"win32": "tilewise.dll", "darwin": "libtilewise.dylib", "linux": "libtilewise.so"}


class Build(build_ext):  # type: ignore[misc]
    def build_library(self) -> Path:
        self.spawn(["cmake", "-B", self.build_temp, "-DTILEWISE_SERVER=OFF"])
        self.spawn(["cmake", "--build", self.build_temp, "--target", "tilewise_shared",
                    "--config", "Release", "--parallel", str(os.cpu_count() or 1)])
        return Path(self.build_temp, FILES.get(sys.platform, FILES["linux"]))

    def build_extension(self, extension: Extension) -> None:
        # A release names a library that is already built, perhaps for another system.
        library = Path(os.environ.get("TILEWISE_BUILT_LIBRARY") or self.build_library())
        target = Path(self.get_ext_fullpath(extension.name))
        package = target.parent
        shutil.copy(library, target)
        shutil.copytree(library.with_name("licenses"), package / "licenses", dirs_exist_ok=True)
        # client.py is a link to this, which git on Windows checks out as a line of text.
        shutil.copy("examples/clients/tilewise.py", package / "client.py")
        self.spawn([sys.executable, "bindings/python/make_types.py", "openapi.yaml", str(package)])


# The library uses nothing of Python's, so one wheel serves every version: that is what abi3 says.
setup(
    ext_modules=[Extension("tilewise.libtilewise", sources=[], py_limited_api=True)],
    cmdclass={"build_ext": Build},
    options={"bdist_wheel": {"py_limited_api": "cp39"}},
)

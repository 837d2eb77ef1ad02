"""Builds libtilewise with CMake, for the Python package that pyproject.toml describes."""

import os

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext


class BuildWithCMake(build_ext):  # type: ignore[misc]
    def build_extension(self, extension: Extension) -> None:
        self.spawn(["cmake", "-B", self.build_temp, "-DTILEWISE_SERVER=OFF"])
        self.spawn(["cmake", "--build", self.build_temp, "--parallel", str(os.cpu_count() or 1)])
        target = self.get_ext_fullpath(extension.name)
        self.mkpath(os.path.dirname(target))
        self.copy_file(os.path.join(self.build_temp, "libtilewise.so"), target)


# The library uses nothing of Python's, so one wheel serves every version: that is what abi3 says.
setup(
    ext_modules=[Extension("tilewise.libtilewise", sources=[], py_limited_api=True)],
    cmdclass={"build_ext": BuildWithCMake},
    options={"bdist_wheel": {"py_limited_api": "cp39"}},
)

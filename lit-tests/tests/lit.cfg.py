"""Runs these tests under LLVM's lit, with FileCheck, not, count and split-file from PATH."""

import os
import shutil
from pathlib import Path

import lit.formats

project = Path(__file__).resolve().parents[2]

config.name = "jspirv"
config.test_format = lit.formats.ShTest()
config.suffixes = [".ll", ".spvasm", ".spt", ".test"]
config.excludes = ["Inputs"]
config.test_source_root = str(project / "lit-tests/tests")
config.test_exec_root = str(project / "lit-tests/target/real-lit")

config.environment["PATH"] = os.pathsep.join([str(project / "target/jspirv/bin"), os.environ["PATH"]])
for name in ("HOME", "JAVA_HOME", "XDG_CACHE_HOME"):
    if name in os.environ:
        config.environment[name] = os.environ[name]

if not shutil.which("spirv-val"):
    config.substitutions.append((r"\bspirv-val\b", "true"))

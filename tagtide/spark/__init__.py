"""Runs the models on Spark. Only a build on that engine imports the modules in here."""

import os
import shutil
from importlib.util import find_spec

from tagtide.errors import TagtideError


def check_requirements() -> None:
    if not all(map(find_spec, ("pyspark", "dbt.adapters.spark"))):
        raise TagtideError("The Spark engine is not installed. Run: pip install 'tagtide[spark]'")
    home = os.environ.get("JAVA_HOME")
    if not shutil.which(os.path.join(home, "bin", "java") if home else "java"):
        where = f"JAVA_HOME ({home})" if home else "PATH"
        raise TagtideError(f"Spark needs Java 17 or later, and there is none in {where}. Install it, or set JAVA_HOME.")

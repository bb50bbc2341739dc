import csv
import pickle
import shutil
import tempfile

from airflow.providers.common.io.operators.file_transfer import FileTransferOperator
from airflow.sdk import DAG, ObjectStoragePath, task

BASE = ObjectStoragePath("file:///tmp/storage-paths")


def attempts(**calls):
    found = {}
    for name, call in calls.items():
        try:
            found[name] = repr(call())
        except Exception as error:
            found[name] = f"raises {type(error).__name__}"
    return found


def address(text, **options):
    path = ObjectStoragePath(text, **options)
    return attempts(
        itself=lambda: (path, path.path, path.protocol, path.bucket, path.key, path.namespace, path.parts),
        names=lambda: (path.name, path.stem, path.suffix, path.suffixes, path.anchor),
        up=lambda: (path.parent, list(path.parents)),
        joined=lambda: (path / "a/b", path / "/c", path / "d/", path.joinpath("e", "f"), (path / "g/../h").resolve()),
        renamed=lambda: (path.with_suffix(".json"), path.with_name("z"), path.with_stem("y")),
        relative=lambda: (path.relative_to(path.parent), path.is_relative_to(path / "a"), path.match("*.gz")),
        stored=lambda: (path.serialize(), pickle.loads(pickle.dumps(path)) == path, path == str(path)),
        added=lambda: path + "x",
    )


with DAG("storage_paths"):

    @task
    def addresses():
        texts = ["s3://lake", "s3://aws@lake/raw/a.tar.gz", "s3://lake/a//b/./c/", "file:///tmp/a.csv", "/tmp/b", "gs://b/k"]
        return {**{text: address(text) for text in texts}, "by argument": address("s3://lake/k", conn_id="aws")}

    @task
    def files():
        folder = tempfile.mkdtemp()
        root = ObjectStoragePath(f"file://{folder}")
        raw, one = root / "raw", root / "raw/2026/one.csv"

        def names(paths):
            return [str(path).removeprefix(str(root)) for path in paths]

        def append():
            with one.open("a", newline="") as file:
                csv.writer(file).writerow([2, "Тверь"])
            with one.open() as file:
                return list(file)

        return attempts(
            no_folder=lambda: one.write_text("x"),
            no_parent=lambda: one.parent.mkdir(),
            made=lambda: one.parent.mkdir(parents=True),
            twice=lambda: raw.mkdir(),
            allowed=lambda: raw.mkdir(exist_ok=True),
            written=lambda: (one.write_text("1,Perm\n"), (raw / "two.bin").write_bytes(b"\xff"), (raw / ".done").touch()),
            appended=append,
            asked=lambda: (one.exists(), one.is_file(), one.is_dir(), raw.is_dir(), (raw / "no").exists()),
            sizes=lambda: (one.size(), one.stat().st_size, one.stat()["type"], (raw / "two.bin").read_bytes()),
            missing=lambda: (raw / "no").read_text(),
            no_stat=lambda: (raw / "no").stat(),
            listed=lambda: names(sorted(raw.iterdir())),
            listed_file=lambda: list(one.iterdir()),
            listed_nothing=lambda: list((raw / "no").iterdir()),
            globbed=lambda: [names(raw.glob(pattern)) for pattern in ("*", "*.csv", "*/*.csv", "**/*.csv", "**", "no/*")],
            deep=lambda: names(root.rglob("*.csv")),
            copied=lambda: (one.copy(root / "copy.csv"), one.copy(raw), raw.copy(root / "flat")),
            copied_nowhere=lambda: one.copy(root / "no/copy.csv"),
            copied_nothing=lambda: (raw / "no").copy(root / "copy.csv"),
            tree=lambda: (raw.copy(root / "backup", recursive=True), (raw / "2026").copy(root / "backup/2026", recursive=True)),
            moved=lambda: ((root / "copy.csv").move(root / "moved.csv"), names([(root / "moved.csv").rename("named.csv")])),
            renamed_by_url=lambda: one.rename(f"{root}/other.csv"),
            after=lambda: names(root.rglob("*")),
            builtin_open=lambda: open(one),
            unlink_folder=lambda: raw.unlink(),
            unlink_nothing=lambda: (raw / "no").unlink(),
            unlinked=lambda: (one.unlink(), one.unlink(missing_ok=True), one.exists()),
            removed=lambda: (raw.rmdir(), raw.exists()),
            cleaned=lambda: shutil.rmtree(folder),
        )

    @task
    def write(path):
        shutil.rmtree(BASE.path, ignore_errors=True)
        BASE.mkdir()
        path.write_text("rows")
        return path

    @task
    def read(path):
        return [type(path).__name__, str(path), path.read_text(), (BASE / "copy.txt").read_text()]

    addresses(), files()
    written = write(BASE / "{{ ds }}.txt")
    copy = FileTransferOperator(task_id="copy", src=written, dst=f"{BASE}/copy.txt")
    copy >> [read(written), FileTransferOperator(task_id="copy_again", src=written, dst=BASE / "copy.txt")]

"""What a task commonly takes from the standard library."""

from airflow.sdk import DAG, task


def probe(lines):
    found = {}
    for line in filter(None, map(str.strip, lines.splitlines())):
        modules, _, expression = line.partition(": ")
        names = {}
        try:
            exec(f"import {modules}", names)
            found[line] = repr(eval(expression, names))
        except Exception as error:
            found[line] = type(error).__name__
    return found


with DAG("learner_stdlib"):

    @task
    def look():
        return probe(r"""
            statistics: statistics.mean([1, 2, 4]), statistics.median([1, 2]), statistics.stdev([1, 2, 4]), statistics.quantiles([1, 2, 3, 4])
            decimal: decimal.Decimal("2.675").quantize(decimal.Decimal("0.01"), decimal.ROUND_HALF_UP), decimal.Decimal(1) / 3
            fractions: fractions.Fraction(3, 9)
            gzip: gzip.decompress(gzip.compress(b"abc"))
            zlib: zlib.crc32(b"abc")
            bz2: bz2.decompress(bz2.compress(b"abc"))
            zipfile, io: zipfile.ZipFile(io.BytesIO(), "w", zipfile.ZIP_DEFLATED).writestr("a", "b")
            tarfile, io: tarfile.open(fileobj=io.BytesIO(), mode="w:gz").getnames()
            hashlib: hashlib.md5(b"a").hexdigest(), hashlib.sha256(b"a").hexdigest(), hashlib.blake2b(b"a", digest_size=4).hexdigest()
            hmac: hmac.new(b"k", b"m", "sha256").hexdigest()
            secrets: len(secrets.token_hex(4))
            base64: base64.urlsafe_b64encode("ёж".encode())
            pickle, datetime: pickle.loads(pickle.dumps({"a": datetime.date(2026, 1, 1)}))
            configparser: configparser.ConfigParser().read_string("[a]\nb=1")
            tomllib: tomllib.loads("a = 1")
            xml.etree.ElementTree: xml.etree.ElementTree.fromstring("<a><b n='1'/></a>").find("b").attrib
            html: html.escape("<a>"), html.unescape("&amp;")
            urllib.parse: urllib.parse.urlencode({"a": "b c"}), urllib.parse.urlparse("s3://b/k").netloc
            http: http.HTTPStatus(404).phrase
            calendar: calendar.monthrange(2026, 2), calendar.day_name[0], calendar.month_abbr[6]
            unicodedata: unicodedata.normalize("NFKD", "é").encode("ascii", "ignore")
            textwrap, string: textwrap.shorten("a b c d e f", 9), string.Template("$a").substitute(a=1)
            difflib: difflib.get_close_matches("Olso", ["Oslo", "Bern"])
            pprint: pprint.pformat({"b": 1, "a": [1] * 3}, width=10)
            heapq, bisect: heapq.nlargest(2, [1, 3, 2]), bisect.bisect([1, 2], 1)
            random: random.Random(1).random(), random.Random(1).sample(range(9), 3), random.Random("a").randint(1, 99)
            uuid: uuid.uuid5(uuid.NAMESPACE_DNS, "a")
            time: time.strftime("%Y-%m-%d %H:%M", time.gmtime(86400)), time.tzname[0], time.perf_counter() > 0, time.process_time() >= 0
            datetime: datetime.datetime.strptime("01 Jun 2026 +0300", "%d %b %Y %z").isoformat(), datetime.date(2026, 6, 1).strftime("%-d %e %j %U %V %a %D %s")
            datetime: datetime.datetime.now() - datetime.datetime.now(datetime.UTC)
            locale: locale.getpreferredencoding().lower()
            os: os.name, os.sep, os.getenv("NOPE", "x"), os.getpid() > 0, os.cpu_count() > 0, os.path.expanduser("~")[0]
            os: os.environ.__setitem__("N", 1)
            getpass: type(getpass.getuser())
            codecs: "ёж".encode("cp1251"), "é".encode("iso-8859-1"), "é".encode("utf-16"), "é".encode("utf-8-sig")
            csv, io: list(csv.DictReader(io.StringIO("a;b\n1;2\n"), delimiter=";")), csv.Sniffer().sniff("a;b\n1;2\n").delimiter
            math: math.fsum([0.1] * 10), math.log(8, 2), math.isclose(0.1 + 0.2, 0.3)
            traceback: traceback.format_exception_only(ValueError("a"))
            queue: queue.Queue().empty()
            threading: threading.Lock().acquire(), threading.current_thread().name
            ipaddress: ipaddress.ip_address("10.0.0.1").is_private
            mimetypes: mimetypes.guess_type("a.csv")
            shlex: shlex.split("a 'b c'")
            timeit: timeit.timeit("1", number=1) >= 0
            """)

    look()

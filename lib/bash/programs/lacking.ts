/** What a Debian worker with Airflow has, and what people who write DAGs commonly add to one. */
const NAMES = `
  addr2line apt apt-get ar arch b2sum base32 basenc bc bunzip2 bzcat bzip2 cal cc chgrp chown chroot cksum clear cmp cpio
  crontab csplit dash dc dd df dig dir dircolors dos2unix dpkg du ed envsubst factor fallocate file flock fmt free ftp g++
  gawk gcc getconf getent getopt git gpg groups hexdump host iconv id ifconfig install ionice ip killall ldd less link
  ln locale logger logname lsb_release lscpu lsof lz4 mail make man mkfifo mknod more mount namei nano nc netcat
  netstat nproc nslookup numfmt od openssl parallel patch pathchk perl pgrep pidof pigz ping pkill pr ps ptx rename rsync scp
  script sdiff sendmail setsid sftp sha224sum sha384sum shred shuf ssh ssh-keygen strings stty su sudo sum
  tar telnet top tput tree truncate tsort tty uname unxz unzip uptime users uuidgen vi vim watch wget whereis who xxd xz
  xzcat zgrep zip zless zsh zstd
  7z 7za ack ag aria2c as at brotli busybox chattr chrt col colrm cpan diff3 dmesg dnsdomainname domainname dumb-init ex fd
  findmnt funzip fuser gettext gosu hd hostid hostnamectl htop http iostat journalctl json_pp kdestroy klist last ld
  ldapsearch lftp look lsattr lsblk lzma lzop mac2unix mailx mcookie mountpoint mutt nawk ncat newgrp nice nm nsenter objdump
  passwd pbzip2 pmap prlimit pv pwdx rbash readelf recode renice reset rg rgrep run-parts runuser screen service shasum socat
  sponge ss sshpass stdbuf strace strip sysctl systemctl taskset tempfile time timedatectl tmux traceroute ts tzselect umount
  uncompress unix2dos unpigz unrar unshare unzstd update-alternatives useradd vdir vmstat w wall whatis xmllint xmlstarlet
  xsltproc zcmp zdiff zdump zegrep zfgrep zipinfo zmore zstdcat

  airflow alembic aws az beeline bq cargo celery clickhouse-client conda createdb csvcut csvsql databricks dbt docker
  docker-compose dropdb duckdb dvc flink flyway gcloud go great_expectations gsutil gunicorn hadoop hdfs helm hive ipython
  java jupyter kafka-console-producer kinit kubectl mc meltano mlflow mongo mongodump mongosh mvn mysql mysqldump node npm
  npx papermill pg_dump pg_dumpall pg_restore pgbench php pip pip3 poetry pyspark pytest R rclone redis-cli Rscript ruby
  s3cmd scala scrapy snowsql soda spark-shell spark-sql spark-submit sqlcmd sqlite3 sqlplus sqoop terraform trino uv
  vacuumdb virtualenv yarn yq
  airbyte ansible ansible-playbook astro atlas avro-tools azcopy bcp black bteq cbt clickhouse clusterdb cmake cockroach convert cqlsh
  createuser dagster dasel dataform datahub datamash db2 distcp dlt dotnet dropuser dsq edr elasticdump expdp fastapi feast
  ffmpeg flake8 flask gh gojq gradle gx hbase impala-shell impdp in2csv influx initdb isql javac julia kaggle kcat kedro ksql
  libreoffice liquibase luigi mamba mapred mariadb micromamba mlr mypy neo4j-admin nbconvert odbcinst ogr2ogr oozie osm2pgsql
  pandoc parquet-tools pdftotext pdm pgbouncer pgcli pgloader pig pipenv pipx podman postgres prefect presto psql2csv pydoc3
  pyenv pylint python2 qsv rabbitmqctl reindexdb ruff s5cmd sbt shp2pgsql sling snakemake snow soffice sqlfluff sqlldr sqlmesh
  ssconvert streamlit superset svn tabcmd tofu tox uvicorn uvx vault vsql wal-g xlsx2csv xsv yc ydb`;

const LACKING = new Set(NAMES.trim().split(/\s+/));
/** Programs that come in families, such as pg_basebackup and kafka-topics.sh. */
const FAMILIES =
  /^((apt|clickhouse|deb|docker|dpkg|flink|git|kafka|redis|spark|ssh|systemd|tap|target)-|pg_|gpg|mongo|mysql|gdal|(bz|xz)(cmp|diff|[ef]?grep|less|more)$|csv[a-z]+$|(python|pip)[23]\.\d+$)[\w-]*(\.sh)?$/;

export function isLacking(name: string): boolean {
  return LACKING.has(name) || FAMILIES.test(name);
}

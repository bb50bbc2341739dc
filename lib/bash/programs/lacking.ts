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

  airflow alembic aws az beeline bq cargo celery clickhouse-client conda createdb csvcut csvsql databricks dbt docker
  docker-compose dropdb duckdb dvc flink flyway gcloud go great_expectations gsutil gunicorn hadoop hdfs helm hive ipython
  java jupyter kafka-console-producer kinit kubectl mc meltano mlflow mongo mongodump mongosh mvn mysql mysqldump node npm
  npx papermill pg_dump pg_dumpall pg_restore pgbench php pip pip3 poetry pyspark pytest R rclone redis-cli Rscript ruby
  s3cmd scala scrapy snowsql soda spark-shell spark-sql spark-submit sqlcmd sqlite3 sqlplus sqoop terraform trino uv
  vacuumdb virtualenv yarn yq`;

export const LACKING_PROGRAMS = new Set(NAMES.trim().split(/\s+/));

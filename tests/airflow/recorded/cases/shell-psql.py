from airflow.providers.standard.operators.bash import BashOperator
from airflow.sdk import DAG, chain

SCRIPTS = {
    "create": """
        psql "$DB" <<'SQL'
CREATE TABLE shell_orders (id int PRIMARY KEY, day date, city text, amount numeric(8, 2));
INSERT INTO shell_orders VALUES (1, '2026-06-01', 'Тверь', 10.5), (2, '2026-06-01', NULL, 7);
SQL
    """,
    "table": """psql "$DB" -c 'SELECT * FROM shell_orders ORDER BY id' """,
    "formats": """
        psql "$DB" -At -F, -c 'SELECT id, city FROM shell_orders ORDER BY id'
        psql "$DB" --csv -c "SELECT 'a,b' AS x, NULL AS y"
        n=$(psql "$DB" -t -c 'SELECT count(*) FROM shell_orders'); echo "[$n]"
        psql "$DB" -At -c 'UPDATE shell_orders SET amount = amount WHERE id = 1 RETURNING id'
    """,
    "error_is_hidden": """
        printf 'SELECT 1/0;\\nSELECT 2;\\n' > q.sql
        psql "$DB" -At -f q.sql; echo "file $?"
        psql "$DB" -At -v ON_ERROR_STOP=1 -f q.sql; echo "stop $?"
        psql "$DB" -At < q.sql; echo "stdin $?"
        psql "$DB" -c 'SELECT nope FROM shell_orders'; echo "command $?"
        psql "$DB" -f missing.sql; echo "missing $?"
    """,
    "variables": """
        echo "SELECT count(*) FROM :t WHERE day = :'day' AND '1'::int = 1" |
            psql "$DB" -At -v t=shell_orders -v day={{ ds }}
        psql "$DB" -At -v day={{ ds }} -c "SELECT :'day'"; echo $?
    """,
    "one_transaction": """
        psql "$DB" -c 'DELETE FROM shell_orders; SELECT 1/0'
        printf 'DELETE FROM shell_orders;\\nSELECT 1/0;\\nSELECT 1;\\n' | psql "$DB" -1 -f -; echo $?
        printf 'BEGIN;\\nDELETE FROM shell_orders;\\n' | psql "$DB"
        psql "$DB" -Atc 'SELECT count(*) FROM shell_orders'
    """,
    "copy": """
        printf 'id,day,city,amount\\r\\n3,2026-06-02,"Omsk, east",1\\r\\n' > in.csv
        psql "$DB" -c "\\copy shell_orders FROM 'in.csv' WITH (FORMAT csv, HEADER)"
        psql "$DB" -c "\\copy shell_orders FROM 'in.csv' CSV HEADER"; echo $?
        psql "$DB" -c "\\copy (SELECT * FROM shell_orders ORDER BY id) TO 'out.csv' CSV HEADER"; cat out.csv
        psql "$DB" -c 'COPY (SELECT 4, day, city, amount FROM shell_orders WHERE id = 1) TO STDOUT' | gzip > o.gz
        zcat o.gz | psql "$DB" -c 'COPY shell_orders FROM STDIN'
        psql "$DB" -c "\\copy shell_orders FROM 'none.csv'"; echo $?
    """,
    "pipe_hides_failure": """
        psql "$DB" -c 'SELECT 1/0' 2>/dev/null | wc -l; echo $?
        set -o pipefail; psql "$DB" -c 'SELECT 1/0' 2>/dev/null | wc -l; echo $?
    """,
}

with DAG("shell_psql"):
    chain(
        *(
            BashOperator(
                task_id=name,
                bash_command=f"({script}\n) 2>&1 | tr '\\n' '~'",
                env={"DB": "{{ conn.warehouse.get_uri() }}"},
                append_env=True,
            )
            for name, script in SCRIPTS.items()
        )
    )

# Read before a README's steps. It lets step 1 take Airflow from the environment in $PREFIX, and download nothing.

python3.12() {
  "$PREFIX/bin/python" "$@" --system-site-packages
}

pip() {
  : "${VIRTUAL_ENV:?pip was run outside the virtual environment}"
  case "$2" in
    apache-airflow*)
      python -m pip install --no-index --no-deps "$2"
      cp -R "$STAND_IN/." "$VIRTUAL_ENV"/lib/python3.*/site-packages
      printf '#!/bin/sh\nexec python -m airflow "$@"\n' >"$VIRTUAL_ENV/bin/airflow"
      chmod +x "$VIRTUAL_ENV/bin/airflow"
      ;;
    *) python -m pip "$@" --no-index ;;
  esac
}

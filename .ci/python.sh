# Installs the Python tools of requirements.txt, once for each version of that file, and sets venv.
requirements=$(dirname "${BASH_SOURCE[0]}")/requirements.txt
venv=${XDG_CACHE_HOME:-$HOME/.cache}/kingsboard/python-$(sha256sum <"$requirements" | cut -c 1-12)

if [[ ! -e $venv/installed ]]; then
  python3 -m venv --clear "$venv"
  "$venv/bin/pip" install --quiet --disable-pip-version-check --requirement "$requirements"
  touch "$venv/installed"
fi

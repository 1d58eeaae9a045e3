# Settings for openapi-python-client; docs/api.md has the command.
use_path_prefixes_for_title_model_names: false
# It knows few content types, and leaves out a body of any other.
content_type_overrides:
  application/x-chess-pgn: text/plain
  image/svg+xml: text/plain
  text/plain: application/octet-stream

#!/bin/sh
# The `foothold` command inside its image.
exec node /foothold/dist/tools/cli/main.js "$@"

#!/bin/sh
# Gradescope runs this once, as it builds its image. The grader is static, so nothing is installed.
set -e
cd "$(dirname "$0")"
[ -f jogo-replay ] || cd /autograder/source
chmod +x jogo-replay
./jogo-replay --version # fails here, and not for each student, on another kind of processor

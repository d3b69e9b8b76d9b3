# A job that checks the levels, and shows what a change does to them. docs/guides/ci.md says how to use it.
mazekit:
  # Every project has this stage, and GitLab runs no pipeline for it alone. So the job joins each of
  # the project's pipelines and starts none. If it is the only job, override these two keys.
  stage: .post
  rules: [{when: on_success}]
  needs: []
  inherit:
    default: [tags, interruptible]
  image: debian:12
  variables:
    GIT_SUBMODULE_STRATEGY: normal
    MAZEKIT_SOURCE: .mazekit
    MAZEKIT_LEVELS: .
  cache:
    key: mazekit
    paths: [.mazekit-built/]
    when: always
  script:
    # An included file cannot learn where it came from, so two variables name Mazekit's source.
    - |
      if [ ! -f "$MAZEKIT_SOURCE/build-aux/ci/review" ]; then
        : "${MAZEKIT_REPOSITORY:?set it to the git URL of Mazekit}" "${MAZEKIT_REF:?set it to a tag or commit}"
        command -v git || { apt-get -q update && apt-get -qy install --no-install-recommends git ca-certificates; }
        MAZEKIT_SOURCE=$(mktemp -d)
        git init --quiet "$MAZEKIT_SOURCE"
        git -C "$MAZEKIT_SOURCE" fetch --quiet --depth=1 -- "$MAZEKIT_REPOSITORY" "$MAZEKIT_REF"
        git -C "$MAZEKIT_SOURCE" checkout --quiet FETCH_HEAD
      fi
    - '"$MAZEKIT_SOURCE/build-aux/ci/build-validator" .mazekit-built'
    - export PATH="$PWD/.mazekit-built/bin:$PATH"
    - base="$CI_DEFAULT_BRANCH..."
    - if [ "$CI_COMMIT_BRANCH" = "$CI_DEFAULT_BRANCH" ]; then base="$CI_COMMIT_BEFORE_SHA"; fi
    - base="${CI_MERGE_REQUEST_DIFF_BASE_SHA:-$base}"
    - base="${CI_MERGE_REQUEST_TARGET_BRANCH_SHA:-$base}"
    - '"$MAZEKIT_SOURCE/build-aux/ci/review" gitlab "$MAZEKIT_LEVELS" "$base" mazekit-review'
  artifacts:
    when: always
    expose_as: Level changes
    paths: [mazekit-review/]
    reports:
      codequality: mazekit-review/code-quality.json

# A job that checks the levels, and shows what a change does to them. docs/ci.md says how to use it.
mazekit:
  # Every project has this stage, and GitLab runs no pipeline for it alone. So the job joins each of
  # the project's pipelines and starts none. If it is the only job, delete `stage` and `rules`.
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

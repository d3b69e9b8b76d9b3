name: Mazekit
description: Check the levels, and show what a change does to them
inputs:
  path:
    description: The level, or the folder of levels
    default: .
  base:
    description: >-
      The commit to compare with, such as main, v1.0 or HEAD~1. The default is a pull request's
      target, or the commit before a push.
    default: ''
outputs:
  mazekit:
    description: The path of the mazekit command, for later steps
    value: ${{ steps.name.outputs.folder }}/bin/mazekit
  review:
    description: The folder with diff.md and diff.svg, which is empty without a base
    value: ${{ runner.temp }}/mazekit-review
runs:
  using: composite
  steps:
    - id: name
      name: Name the build
      shell: bash
      run: |
        key=$("$GITHUB_ACTION_PATH/build-aux/ci/build-validator" --key)
        printf 'key=%s\nfolder=%s\n' "$key" "$RUNNER_TEMP/mazekit" >>"$GITHUB_OUTPUT"
    - id: cache
      uses: actions/cache/restore@v5
      with:
        key: mazekit-${{ steps.name.outputs.key }}
        path: ${{ steps.name.outputs.folder }}
    - name: Build the validator
      shell: bash
      env:
        FOLDER: ${{ steps.name.outputs.folder }}
      run: |
        "$GITHUB_ACTION_PATH/build-aux/ci/build-validator" "$FOLDER"
    # Saved here, since a job whose check fails would never reach a later save.
    - if: steps.cache.outputs.cache-hit != 'true'
      uses: actions/cache/save@v5
      with:
        key: mazekit-${{ steps.name.outputs.key }}
        path: ${{ steps.name.outputs.folder }}
    - name: Review the levels
      shell: bash
      env:
        FOLDER: ${{ steps.name.outputs.folder }}
        LEVELS: ${{ inputs.path }}
        BASE: ${{ inputs.base }}
        EARLIER: ${{ github.event.pull_request.base.sha || github.event.before }}
      run: |
        # A pull request is checked out as a merge, whose first parent is the target as it is now.
        if [[ $GITHUB_EVENT_NAME == pull_request && $(git rev-parse HEAD) == "$GITHUB_SHA" ]]; then
          EARLIER=$(git cat-file commit HEAD | sed -n '2s/^parent //p')
        fi
        review=$RUNNER_TEMP/mazekit-review status=0
        PATH=$FOLDER/bin:$PATH "$GITHUB_ACTION_PATH/build-aux/ci/review" \
          github "$LEVELS" "${BASE:-$EARLIER}" "$review" || status=$?
        if [[ -f $review/diff.md ]]; then
          cat "$review/diff.md" >>"$GITHUB_STEP_SUMMARY"
        fi
        exit "$status"

- id: plangate
  name: plangate
  description: Judges the staged plan files. Needs Node.js 20 or later on PATH.
  entry: hooks/pre-commit
  language: script
  stages: [pre-commit]
  # The gate reads the index itself, because the framework's file list leaves out deletions.
  always_run: true
  pass_filenames: false
  minimum_pre_commit_version: 3.2.0

- id: plangate-push
  name: plangate
  description: Judges the plan files in a push. Needs Node.js 20 or later on PATH.
  entry: hooks/pre-push
  language: script
  stages: [pre-push]
  always_run: true
  pass_filenames: false
  minimum_pre_commit_version: 3.2.0

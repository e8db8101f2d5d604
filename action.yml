name: plangate
description: Checks the plan files that a pull request or a push changes, and comments on the lines that break a rule.
branding:
  icon: check-square
  color: green

inputs:
  token:
    description: Fetches the commits, reads labels and posts the review.
    default: ${{ github.token }}
  comments:
    description: Whether to post findings as review comments on a pull request.
    default: "true"
  strict:
    description: Whether warnings fail the check too. Waived errors never do.
    default: "false"

outputs:
  errors:
    description: The number of errors.
  warnings:
    description: The number of warnings, waived errors included.

runs:
  using: node24
  main: dist/action.cjs

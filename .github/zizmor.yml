rules:
  # GitHub's own actions follow their major version. Any other needs a commit's hash.
  unpinned-uses:
    config:
      policies:
        actions/*: ref-pin
  # `./` is a matter of style, and every checker of workflows reads it.
  self-repository:
    disable: true

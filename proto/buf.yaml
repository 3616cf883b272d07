version: v2
lint:
  use: [STANDARD]
breaking:
  # A log is kept for ever, so nothing may be deleted, even with its number reserved.
  use: [PACKAGE]

groups:
  - name: cardroom-platform
    rules:
      - alert: CardroomServiceDown
        expr: |
          absent(cardroom_process_start_seconds{service_name="cardroom-gateway"})
          or absent(cardroom_process_start_seconds{service_name="cardroom-table"})
          or absent(cardroom_process_start_seconds{service_name="cardroom-seating"})
          or absent(cardroom_process_start_seconds{service_name="cardroom-casino"})
          or absent(cardroom_process_start_seconds{service_name="cardroom-wallet"})
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: No instance of {{ $labels.service_name }} answers.
          runbook: docs/operators/runbook.md#cardroomservicedown

      - alert: CardroomRestarting
        expr: sum by (service_name) (changes(cardroom_process_start_seconds[15m])) >= 3
        labels: { severity: warning }
        annotations:
          summary: '{{ $labels.service_name }} keeps restarting.'
          runbook: docs/operators/runbook.md#cardroomrestarting

      - alert: CardroomDependencyDown
        expr: min by (service_name, dependency) (cardroom_dependency_up) == 0
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: '{{ $labels.service_name }} is failing its {{ $labels.dependency }} check.'
          runbook: docs/operators/runbook.md#cardroomdependencydown

      - alert: CardroomActionsSlow
        expr: |
          histogram_quantile(0.99,
            sum by (le) (rate(cardroom_action_duration_seconds_bucket{type="action"}[5m]))) > 0.5
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: One action in a hundred takes over half a second.
          runbook: docs/operators/runbook.md#cardroomactionsslow

      - alert: CardroomRequestsFailing
        expr: |
          sum(rate(cardroom_refusals_total{code=~"UNAVAILABLE|OVERLOADED"}[5m]))
          / sum(rate(cardroom_action_duration_seconds_count[5m]) or rate(cardroom_request_duration_seconds_count[5m]))
          > 0.02
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: Over 2% of messages and requests fail through no fault of the client.
          runbook: docs/operators/runbook.md#cardroomrequestsfailing

      - alert: CardroomCommitsMissed
        expr: sum(rate(cardroom_resyncs_total{cause="gap"}[5m])) > 1
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: Gateways keep missing frames, and asking their owners for them.
          runbook: docs/operators/runbook.md#cardroomcommitsmissed

  - name: cardroom-event-log
    rules:
      - alert: CardroomStuck
        expr: sum by (log, on) (cardroom_stuck_aggregates) > 0
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: Something in the {{ $labels.log }} log is stuck on its {{ $labels.on }}.
          runbook: docs/operators/runbook.md#cardroomstuck

      - alert: CardroomAppendsSlow
        expr: |
          histogram_quantile(0.99,
            sum by (le, log) (rate(cardroom_append_duration_seconds_bucket[5m]))) > 0.25
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: One append in a hundred to the {{ $labels.log }} log takes over 250 ms.
          runbook: docs/operators/runbook.md#cardroomappendsslow

      - alert: CardroomAppendsFailing
        expr: sum by (log) (rate(cardroom_append_failures_total[1m])) > 0
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: Appends to the {{ $labels.log }} log get no answer.
          runbook: docs/operators/runbook.md#cardroomappendsfailing

      - alert: CardroomStoreFilling
        expr: max(cardroom_store_used_bytes / cardroom_store_limit_bytes) > 0.8
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: NATS has used over 80% of its store's limit. At the limit all play stops.
          runbook: docs/operators/runbook.md#cardroomstorefilling

      # Under Kubernetes the kubelet reports the servers' volumes.
      - alert: CardroomDiskFilling
        expr: |
          min(cardroom_disk_free_bytes / cardroom_disk_size_bytes) < 0.15
          or min by (namespace, persistentvolumeclaim) (
            kubelet_volume_stats_available_bytes{persistentvolumeclaim=~"data-.*cardroom.*-(nats|postgres)-[0-9]+"}
            / kubelet_volume_stats_capacity_bytes) < 0.15
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: A disk of NATS or Postgres has under 15% free. When it is full all play stops.
          runbook: docs/operators/runbook.md#cardroomdiskfilling

      # The wallet's instances race to publish by design.
      - alert: CardroomOwnersColliding
        expr: sum by (log) (rate(cardroom_append_conflicts_total{log!="wallet"}[5m])) > 0.1
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: Two instances keep appending to the same aggregates in the {{ $labels.log }} log.
          runbook: docs/operators/runbook.md#cardroomownerscolliding

      - alert: CardroomLeasesVacant
        expr: max by (service_name) (cardroom_leases_vacant) > 0
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: Nobody runs some partitions or projections of {{ $labels.service_name }}.
          runbook: docs/operators/runbook.md#cardroomleasesvacant

      - alert: CardroomProjectionBehind
        expr: max by (projection) (cardroom_projection_lag_seconds) > 30
        for: 2m
        labels: { severity: warning }
        annotations:
          summary: '{{ $labels.projection }} is over 30 s behind its log.'
          runbook: docs/operators/runbook.md#cardroomprojectionbehind

      - alert: CardroomCommitParked
        expr: max by (projection) (cardroom_parked_commits) > 0
        labels: { severity: critical }
        annotations:
          summary: '{{ $labels.projection }} has parked a commit that it could not handle.'
          runbook: docs/operators/runbook.md#cardroomcommitparked

      - alert: CardroomOutboxBehind
        expr: max(cardroom_outbox_lag_seconds) > 30
        for: 2m
        labels: { severity: warning }
        annotations:
          summary: Transfers are not reaching the wallet's log.
          runbook: docs/operators/runbook.md#cardroomoutboxbehind

      - alert: CardroomWebhookGivenUp
        expr: sum(increase(cardroom_webhook_deliveries_total{outcome=~"given_up|dropped"}[1h])) > 0
        labels: { severity: warning }
        annotations:
          summary: A webhook's deliveries have been given up.
          runbook: docs/operators/runbook.md#cardroomwebhookgivenup

  - name: cardroom-upkeep
    rules:
      # The first retry comes a quarter of an hour after a failure.
      - alert: CardroomBackupFailing
        expr: max(cardroom_upkeep_failures{work="backup"}) > 0
        for: 30m
        labels: { severity: warning }
        annotations:
          summary: The backup has failed, and trying again has not helped.
          runbook: docs/operators/runbook.md#cardroombackupfailing

      - alert: CardroomBackupLate
        expr: max(cardroom_upkeep_late{work="backup"}) > 0
        for: 30m
        labels: { severity: critical }
        annotations:
          summary: The room has no recent backup.
          runbook: docs/operators/runbook.md#cardroombackuplate

      - alert: CardroomArchiveFailing
        expr: max(cardroom_upkeep_failures{work="archive"}) > 0
        for: 30m
        labels: { severity: warning }
        annotations:
          summary: Archiving has failed, and trying again has not helped.
          runbook: docs/operators/runbook.md#cardroomarchivefailing

      - alert: CardroomArchiveLate
        expr: max(cardroom_upkeep_late{work="archive"}) > 0
        for: 30m
        labels: { severity: warning }
        annotations:
          summary: The log has not been archived lately, and keeps growing.
          runbook: docs/operators/runbook.md#cardroomarchivelate

      - alert: CardroomSegmentUnreadable
        expr: sum by (log) (increase(cardroom_archive_read_failures_total[1h])) > 0
        labels: { severity: critical }
        annotations:
          summary: A segment of the {{ $labels.log }} log's archive is missing, damaged or out of reach.
          runbook: docs/operators/runbook.md#cardroomsegmentunreadable

      # Two days, so that each night's backup and trim even out.
      - alert: CardroomDiskRunningOut
        expr: |
          min(predict_linear(cardroom_disk_free_bytes[2d], 7 * 86400)) < 0
          and min(cardroom_disk_free_bytes / cardroom_disk_size_bytes) < 0.5
        for: 6h
        labels: { severity: warning }
        annotations:
          summary: At this rate the servers' disk will be full within a week.
          runbook: docs/operators/runbook.md#cardroomdiskrunningout

  - name: cardroom-money
    rules:
      - alert: CardroomHalted
        expr: max(cardroom_room_halted) > 0
        labels: { severity: critical }
        annotations:
          summary: The room has stopped, because the ledger or a log lost data.
          runbook: docs/operators/runbook.md#cardroomhalted

      - alert: CardroomBooksDiffer
        expr: max(cardroom_reconciliation_differences) > 0
        labels: { severity: critical }
        annotations:
          summary: The ledger and the logs disagree.
          runbook: docs/operators/runbook.md#cardroombooksdiffer

      - alert: CardroomReconciliationLate
        expr: |
          time() - max(cardroom_reconciliation_finished_seconds) > 900
          or absent(cardroom_reconciliation_finished_seconds)
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: The books have not been reconciled lately.
          runbook: docs/operators/runbook.md#cardroomreconciliationlate

      - alert: CardroomPaymentsPending
        expr: |
          max(cardroom_pending_payments_oldest_seconds) > 60
          or max(cardroom_projection_lag_seconds{projection=~".*-payments"}) > 60
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: Players have waited over a minute for chips that they are owed.
          runbook: docs/operators/runbook.md#cardroompaymentspending

      - alert: CardroomReturnTooHigh
        expr: |
          sum by (game) (increase(cardroom_casino_returned_chips_total[24h]))
          / sum by (game) (increase(cardroom_casino_staked_chips_total[24h])) > 1.15
          and sum by (game) (increase(cardroom_casino_stakes_total[24h])) > 10000
        for: 30m
        labels: { severity: warning }
        annotations:
          summary: '{{ $labels.game }} has returned over 115% of its stakes in a day.'
          runbook: docs/operators/runbook.md#cardroomreturntoohigh

# Run with "promtool test rules". Samples are a minute apart. Each alert is seen to be quiet, and then to fire.
rule_files: [alerts.yml]
evaluation_interval: 1m

tests:
  - name: a service is down only when its last instance is
    interval: 1m
    input_series:
      - series: 'cardroom_process_start_seconds{service_name="cardroom-gateway"}'
        values: 1+0x20
      - series: 'cardroom_process_start_seconds{service_name="cardroom-seating"}'
        values: 1+0x20
      - series: 'cardroom_process_start_seconds{service_name="cardroom-casino"}'
        values: 1+0x20
      - series: 'cardroom_process_start_seconds{service_name="cardroom-wallet"}'
        values: 1+0x20
      - series: 'cardroom_process_start_seconds{service_name="cardroom-table", instance="a"}'
        values: 1 1 stale
      - series: 'cardroom_process_start_seconds{service_name="cardroom-table", instance="b"}'
        values: 1+0x9 stale
    alert_rule_test:
      - { alertname: CardroomServiceDown, eval_time: 10m, exp_alerts: [] }
      - alertname: CardroomServiceDown
        eval_time: 11m
        exp_alerts:
          - exp_labels: { severity: critical, service_name: cardroom-table }
            exp_annotations:
              summary: No instance of cardroom-table answers.
              runbook: docs/operators/runbook.md#cardroomservicedown

  - name: two restarts pass, and a third does not
    interval: 1m
    input_series:
      - series: 'cardroom_process_start_seconds{service_name="cardroom-table"}'
        values: 1 1 2 2 3 3 4 4
    alert_rule_test:
      - { alertname: CardroomRestarting, eval_time: 5m, exp_alerts: [] }
      - alertname: CardroomRestarting
        eval_time: 6m
        exp_alerts:
          - exp_labels: { severity: warning, service_name: cardroom-table }
            exp_annotations:
              summary: cardroom-table keeps restarting.
              runbook: docs/operators/runbook.md#cardroomrestarting

  - name: one failed check passes
    interval: 1m
    input_series:
      - series: 'cardroom_dependency_up{service_name="cardroom-wallet", dependency="postgres"}'
        values: 1 0 1 1 0 0
    alert_rule_test:
      - { alertname: CardroomDependencyDown, eval_time: 4m, exp_alerts: [] }
      - alertname: CardroomDependencyDown
        eval_time: 5m
        exp_alerts:
          - exp_labels: { severity: critical, service_name: cardroom-wallet, dependency: postgres }
            exp_annotations:
              summary: cardroom-wallet is failing its postgres check.
              runbook: docs/operators/runbook.md#cardroomdependencydown

  - name: slow actions count, and slow buy-ins do not
    interval: 1m
    input_series:
      - series: 'cardroom_action_duration_seconds_bucket{type="action", le="0.5"}'
        values: 0+100x10 1095+95x15
      - series: 'cardroom_action_duration_seconds_bucket{type="action", le="1"}'
        values: 0+100x26
      - series: 'cardroom_action_duration_seconds_bucket{type="action", le="+Inf"}'
        values: 0+100x26
      - series: 'cardroom_action_duration_seconds_bucket{type="join_table", le="0.5"}'
        values: 0+0x26
      - series: 'cardroom_action_duration_seconds_bucket{type="join_table", le="1"}'
        values: 0+50x26
      - series: 'cardroom_action_duration_seconds_bucket{type="join_table", le="+Inf"}'
        values: 0+50x26
    alert_rule_test:
      - { alertname: CardroomActionsSlow, eval_time: 10m, exp_alerts: [] }
      - alertname: CardroomActionsSlow
        eval_time: 20m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: One action in a hundred takes over half a second.
              runbook: docs/operators/runbook.md#cardroomactionsslow

  - name: the clients' own mistakes are no failure
    interval: 1m
    input_series:
      - series: 'cardroom_action_duration_seconds_count{type="action"}'
        values: 0+900x26
      - series: 'cardroom_request_duration_seconds_count{status="2xx"}'
        values: 0+100x26
      - series: 'cardroom_refusals_total{code="NOT_YOUR_TURN"}'
        values: 0+300x26
      - series: 'cardroom_refusals_total{code="UNAVAILABLE"}'
        values: 0+19x10 240+50x15
    alert_rule_test:
      - { alertname: CardroomRequestsFailing, eval_time: 10m, exp_alerts: [] }
      - alertname: CardroomRequestsFailing
        eval_time: 20m
        exp_alerts:
          - exp_labels: { severity: critical }
            exp_annotations:
              summary: Over 2% of messages and requests fail through no fault of the client.
              runbook: docs/operators/runbook.md#cardroomrequestsfailing

  - name: clients may ask for the state as they like
    interval: 1m
    input_series:
      - series: 'cardroom_resyncs_total{cause="asked"}'
        values: 0+600x40
      - series: 'cardroom_resyncs_total{cause="gap"}'
        values: 0+6x15 390+300x20
    alert_rule_test:
      - { alertname: CardroomCommitsMissed, eval_time: 15m, exp_alerts: [] }
      - alertname: CardroomCommitsMissed
        eval_time: 30m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: Gateways keep missing frames, and asking their owners for them.
              runbook: docs/operators/runbook.md#cardroomcommitsmissed

  - name: a table that moves on within a minute is not stuck
    interval: 1m
    input_series:
      - series: 'cardroom_stuck_aggregates{log="table", on="step"}'
        values: 0 3 0 1 1
    alert_rule_test:
      - { alertname: CardroomStuck, eval_time: 3m, exp_alerts: [] }
      - alertname: CardroomStuck
        eval_time: 4m
        exp_alerts:
          - exp_labels: { severity: critical, log: table, 'on': step }
            exp_annotations:
              summary: Something in the table log is stuck on its step.
              runbook: docs/operators/runbook.md#cardroomstuck

  - name: appends slow down
    interval: 1m
    input_series:
      - series: 'cardroom_append_duration_seconds_bucket{log="table", le="0.25"}'
        values: 0+100x10 1095+95x15
      - series: 'cardroom_append_duration_seconds_bucket{log="table", le="0.5"}'
        values: 0+100x26
      - series: 'cardroom_append_duration_seconds_bucket{log="table", le="+Inf"}'
        values: 0+100x26
    alert_rule_test:
      - { alertname: CardroomAppendsSlow, eval_time: 10m, exp_alerts: [] }
      - alertname: CardroomAppendsSlow
        eval_time: 20m
        exp_alerts:
          - exp_labels: { severity: warning, log: table }
            exp_annotations:
              summary: One append in a hundred to the table log takes over 250 ms.
              runbook: docs/operators/runbook.md#cardroomappendsslow

  - name: the failures of one leader election pass
    interval: 1m
    input_series:
      - series: 'cardroom_append_failures_total{log="casino"}'
        values: 0 0 9 9 9 9 10+5x6
    alert_rule_test:
      - { alertname: CardroomAppendsFailing, eval_time: 4m, exp_alerts: [] }
      - alertname: CardroomAppendsFailing
        eval_time: 10m
        exp_alerts:
          - exp_labels: { severity: critical, log: casino }
            exp_annotations:
              summary: Appends to the casino log get no answer.
              runbook: docs/operators/runbook.md#cardroomappendsfailing

  - name: a takeover's conflicts pass, and so do the wallet's
    interval: 1m
    input_series:
      - series: 'cardroom_append_conflicts_total{log="wallet"}'
        values: 0+600x40
      - series: 'cardroom_append_conflicts_total{log="table"}'
        values: 0 50+0x14 80+30x20
    alert_rule_test:
      - { alertname: CardroomOwnersColliding, eval_time: 15m, exp_alerts: [] }
      - alertname: CardroomOwnersColliding
        eval_time: 30m
        exp_alerts:
          - exp_labels: { severity: warning, log: table }
            exp_annotations:
              summary: Two instances keep appending to the same aggregates in the table log.
              runbook: docs/operators/runbook.md#cardroomownerscolliding

  - name: a failover passes
    interval: 1m
    input_series:
      - series: 'cardroom_leases_vacant{service_name="cardroom-table"}'
        values: 0 17 0 17 17
    alert_rule_test:
      - { alertname: CardroomLeasesVacant, eval_time: 3m, exp_alerts: [] }
      - alertname: CardroomLeasesVacant
        eval_time: 4m
        exp_alerts:
          - exp_labels: { severity: critical, service_name: cardroom-table }
            exp_annotations:
              summary: Nobody runs some partitions or projections of cardroom-table.
              runbook: docs/operators/runbook.md#cardroomleasesvacant

  - name: a projection falls behind
    interval: 1m
    input_series:
      - series: 'cardroom_projection_lag_seconds{projection="hand-histories"}'
        values: 0 45 0 40+60x5
    alert_rule_test:
      - { alertname: CardroomProjectionBehind, eval_time: 4m, exp_alerts: [] }
      - alertname: CardroomProjectionBehind
        eval_time: 5m
        exp_alerts:
          - exp_labels: { severity: warning, projection: hand-histories }
            exp_annotations:
              summary: hand-histories is over 30 s behind its log.
              runbook: docs/operators/runbook.md#cardroomprojectionbehind

  - name: two instances report one parked commit, and it alerts once
    interval: 1m
    input_series:
      - series: 'cardroom_parked_commits{projection="table-payments", instance="a"}'
        values: 0 0 1
      - series: 'cardroom_parked_commits{projection="table-payments", instance="b"}'
        values: 0 0 1
    alert_rule_test:
      - { alertname: CardroomCommitParked, eval_time: 1m, exp_alerts: [] }
      - alertname: CardroomCommitParked
        eval_time: 2m
        exp_alerts:
          - exp_labels: { severity: critical, projection: table-payments }
            exp_annotations:
              summary: table-payments has parked a commit that it could not handle.
              runbook: docs/operators/runbook.md#cardroomcommitparked

  - name: the outbox stops
    interval: 1m
    input_series:
      - series: 'cardroom_outbox_lag_seconds'
        values: 0 45 0 40+60x5
    alert_rule_test:
      - { alertname: CardroomOutboxBehind, eval_time: 4m, exp_alerts: [] }
      - alertname: CardroomOutboxBehind
        eval_time: 5m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: Transfers are not reaching the wallet's log.
              runbook: docs/operators/runbook.md#cardroomoutboxbehind

  - name: a webhook that is retried is quiet, and one that is given up alerts
    interval: 1m
    input_series:
      - series: 'cardroom_webhook_deliveries_total{outcome="retried"}'
        values: 0+5x4
      - series: 'cardroom_webhook_deliveries_total{outcome="given_up"}'
        values: 0 0 0 1 1
    alert_rule_test:
      - { alertname: CardroomWebhookGivenUp, eval_time: 2m, exp_alerts: [] }
      - alertname: CardroomWebhookGivenUp
        eval_time: 4m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: A webhook's deliveries have been given up.
              runbook: docs/operators/runbook.md#cardroomwebhookgivenup

  - name: a halt alerts at once
    interval: 1m
    input_series:
      - series: 'cardroom_room_halted'
        values: 0 0 1
    alert_rule_test:
      - { alertname: CardroomHalted, eval_time: 1m, exp_alerts: [] }
      - alertname: CardroomHalted
        eval_time: 2m
        exp_alerts:
          - exp_labels: { severity: critical }
            exp_annotations:
              summary: The room has stopped, because the ledger or a log lost data.
              runbook: docs/operators/runbook.md#cardroomhalted

  - name: one difference alerts at once
    interval: 1m
    input_series:
      - series: 'cardroom_reconciliation_differences'
        values: 0 0 1
    alert_rule_test:
      - { alertname: CardroomBooksDiffer, eval_time: 1m, exp_alerts: [] }
      - alertname: CardroomBooksDiffer
        eval_time: 2m
        exp_alerts:
          - exp_labels: { severity: critical }
            exp_annotations:
              summary: The ledger and the logs disagree.
              runbook: docs/operators/runbook.md#cardroombooksdiffer

  - name: reconciliation stops
    interval: 1m
    input_series:
      - series: 'cardroom_reconciliation_finished_seconds'
        values: 0+60x10 600+0x40
    alert_rule_test:
      - { alertname: CardroomReconciliationLate, eval_time: 30m, exp_alerts: [] }
      - alertname: CardroomReconciliationLate
        eval_time: 40m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: The books have not been reconciled lately.
              runbook: docs/operators/runbook.md#cardroomreconciliationlate

  - name: reconciliation has never finished
    interval: 1m
    input_series:
      - series: 'cardroom_sockets'
        values: 1+0x20
    alert_rule_test:
      - { alertname: CardroomReconciliationLate, eval_time: 5m, exp_alerts: [] }
      - alertname: CardroomReconciliationLate
        eval_time: 15m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: The books have not been reconciled lately.
              runbook: docs/operators/runbook.md#cardroomreconciliationlate

  - name: the ledger refuses a payment
    interval: 1m
    input_series:
      - series: 'cardroom_pending_payments_oldest_seconds'
        values: 0 30 0 61 121
    alert_rule_test:
      - { alertname: CardroomPaymentsPending, eval_time: 3m, exp_alerts: [] }
      - alertname: CardroomPaymentsPending
        eval_time: 4m
        exp_alerts:
          - exp_labels: { severity: critical }
            exp_annotations:
              summary: Players have waited over a minute for chips that they are owed.
              runbook: docs/operators/runbook.md#cardroompaymentspending

  - name: payments are not being read, which a slow history is not
    interval: 1m
    input_series:
      - series: 'cardroom_pending_payments_oldest_seconds'
        values: 0+0x9
      - series: 'cardroom_projection_lag_seconds{projection="hand-histories"}'
        values: 900+0x9
      - series: 'cardroom_projection_lag_seconds{projection="table-payments"}'
        values: 0 0 0 61 121
    alert_rule_test:
      - { alertname: CardroomPaymentsPending, eval_time: 3m, exp_alerts: [] }
      - alertname: CardroomPaymentsPending
        eval_time: 4m
        exp_alerts:
          - exp_labels: { severity: critical }
            exp_annotations:
              summary: Players have waited over a minute for chips that they are owed.
              runbook: docs/operators/runbook.md#cardroompaymentspending

  - name: a high return counts only over many stakes
    interval: 1m
    input_series:
      - series: 'cardroom_casino_stakes_total{game="roulette"}'
        values: 0+200x120
      - series: 'cardroom_casino_staked_chips_total{game="roulette"}'
        values: 0+1000x120
      - series: 'cardroom_casino_returned_chips_total{game="roulette"}'
        values: 0+1200x120
      - series: 'cardroom_casino_stakes_total{game="hedgeem"}'
        values: 0+900x120
      - series: 'cardroom_casino_staked_chips_total{game="hedgeem"}'
        values: 0+1000x120
      - series: 'cardroom_casino_returned_chips_total{game="hedgeem"}'
        values: 0+970x120
    alert_rule_test:
      - { alertname: CardroomReturnTooHigh, eval_time: 45m, exp_alerts: [] }
      - alertname: CardroomReturnTooHigh
        eval_time: 90m
        exp_alerts:
          - exp_labels: { severity: warning, game: roulette }
            exp_annotations:
              summary: roulette has returned over 115% of its stakes in a day.
              runbook: docs/operators/runbook.md#cardroomreturntoohigh

  - name: a store at 80% of its limit passes, and one above does not
    interval: 1m
    input_series:
      - series: 'cardroom_store_used_bytes{service_name="cardroom-table"}'
        values: 800+0x9 810+0x10
      - series: 'cardroom_store_limit_bytes{service_name="cardroom-table"}'
        values: 1000+0x20
    alert_rule_test:
      - { alertname: CardroomStoreFilling, eval_time: 14m, exp_alerts: [] }
      - alertname: CardroomStoreFilling
        eval_time: 15m
        exp_alerts:
          - exp_labels: { severity: critical }
            exp_annotations:
              summary: NATS has used over 80% of its store's limit. At the limit all play stops.
              runbook: docs/operators/runbook.md#cardroomstorefilling

  - name: the room's disk and volumes count when they fill, and another program's volume does not
    interval: 1m
    input_series:
      - series: 'cardroom_disk_free_bytes{service_name="cardroom-table"}'
        values: 150+0x9 140+0x10
      - series: 'cardroom_disk_size_bytes{service_name="cardroom-table"}'
        values: 1000+0x20
      - series: 'kubelet_volume_stats_available_bytes{namespace="games", persistentvolumeclaim="data-cardroom-nats-1"}'
        values: 150+0x9 140+0x10
      - series: 'kubelet_volume_stats_capacity_bytes{namespace="games", persistentvolumeclaim="data-cardroom-nats-1"}'
        values: 1000+0x20
      - series: 'kubelet_volume_stats_available_bytes{namespace="shop", persistentvolumeclaim="data-shop-nats-1"}'
        values: 1+0x20
      - series: 'kubelet_volume_stats_capacity_bytes{namespace="shop", persistentvolumeclaim="data-shop-nats-1"}'
        values: 1000+0x20
    alert_rule_test:
      - { alertname: CardroomDiskFilling, eval_time: 14m, exp_alerts: [] }
      - alertname: CardroomDiskFilling
        eval_time: 15m
        exp_alerts:
          - exp_labels: { severity: critical }
            exp_annotations: &disk-filling
              summary: A disk of NATS or Postgres has under 15% free. When it is full all play stops.
              runbook: docs/operators/runbook.md#cardroomdiskfilling
          - exp_labels: { severity: critical, namespace: games, persistentvolumeclaim: data-cardroom-nats-1 }
            exp_annotations: *disk-filling

  - name: CardroomBackupFailing waits out a retry, and heeds only the backup
    interval: 1m
    input_series:
      - series: 'cardroom_upkeep_failures{work="backup"}'
        values: 1+0x19 0+0x19 1+0x40
      - series: 'cardroom_upkeep_failures{work="archive"}'
        values: 1+0x80
    alert_rule_test:
      - { alertname: CardroomBackupFailing, eval_time: 69m, exp_alerts: [] }
      - alertname: CardroomBackupFailing
        eval_time: 70m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: The backup has failed, and trying again has not helped.
              runbook: docs/operators/runbook.md#cardroombackupfailing

  - name: CardroomBackupLate waits out a retry, and heeds only the backup
    interval: 1m
    input_series:
      - series: 'cardroom_upkeep_late{work="backup"}'
        values: 1+0x19 0+0x19 1+0x40
      - series: 'cardroom_upkeep_late{work="archive"}'
        values: 1+0x80
    alert_rule_test:
      - { alertname: CardroomBackupLate, eval_time: 69m, exp_alerts: [] }
      - alertname: CardroomBackupLate
        eval_time: 70m
        exp_alerts:
          - exp_labels: { severity: critical }
            exp_annotations:
              summary: The room has no recent backup.
              runbook: docs/operators/runbook.md#cardroombackuplate

  - name: CardroomArchiveFailing waits out a retry, and heeds only the archive
    interval: 1m
    input_series:
      - series: 'cardroom_upkeep_failures{work="archive"}'
        values: 1+0x19 0+0x19 1+0x40
      - series: 'cardroom_upkeep_failures{work="backup"}'
        values: 1+0x80
    alert_rule_test:
      - { alertname: CardroomArchiveFailing, eval_time: 69m, exp_alerts: [] }
      - alertname: CardroomArchiveFailing
        eval_time: 70m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: Archiving has failed, and trying again has not helped.
              runbook: docs/operators/runbook.md#cardroomarchivefailing

  - name: CardroomArchiveLate waits out a retry, and heeds only the archive
    interval: 1m
    input_series:
      - series: 'cardroom_upkeep_late{work="archive"}'
        values: 1+0x19 0+0x19 1+0x40
      - series: 'cardroom_upkeep_late{work="backup"}'
        values: 1+0x80
    alert_rule_test:
      - { alertname: CardroomArchiveLate, eval_time: 69m, exp_alerts: [] }
      - alertname: CardroomArchiveLate
        eval_time: 70m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: The log has not been archived lately, and keeps growing.
              runbook: docs/operators/runbook.md#cardroomarchivelate

  - name: one segment that cannot be read is enough, for an hour
    interval: 1m
    input_series:
      - series: 'cardroom_archive_read_failures_total{log="table"}'
        values: 0+0x9 1+0x80
      - series: 'cardroom_archive_read_failures_total{log="casino"}'
        values: 0+0x90
    alert_rule_test:
      - { alertname: CardroomSegmentUnreadable, eval_time: 9m, exp_alerts: [] }
      - alertname: CardroomSegmentUnreadable
        eval_time: 10m
        exp_alerts:
          - exp_labels: { severity: critical, log: table }
            exp_annotations:
              summary: A segment of the table log's archive is missing, damaged or out of reach.
              runbook: docs/operators/runbook.md#cardroomsegmentunreadable
      - { alertname: CardroomSegmentUnreadable, eval_time: 75m, exp_alerts: [] }

  - name: a disk that is half empty and filling slowly is left alone
    interval: 5m
    input_series:
      - { series: cardroom_disk_free_bytes, values: 4000-1x90 }
      - { series: cardroom_disk_size_bytes, values: 10000+0x90 }
    alert_rule_test:
      - { alertname: CardroomDiskRunningOut, eval_time: 7h, exp_alerts: [] }

  - name: a disk that will be full within a week is told of while it has room
    interval: 2m
    input_series:
      - { series: cardroom_disk_free_bytes, values: 4000-1x220 }
      - { series: cardroom_disk_size_bytes, values: 10000+0x220 }
    alert_rule_test:
      - { alertname: CardroomDiskRunningOut, eval_time: 5h, exp_alerts: [] }
      - alertname: CardroomDiskRunningOut
        eval_time: 7h
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: At this rate the servers' disk will be full within a week.
              runbook: docs/operators/runbook.md#cardroomdiskrunningout

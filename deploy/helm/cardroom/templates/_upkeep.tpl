{{/* Takes (list $ RIGHT), where RIGHT is "read", "write" or false, as in files/access.json. So do the next two. */}}
{{- define "cardroom.archiveEnv" -}}
{{- $right := last . -}}
{{- $archive := (first .).Values.archive -}}
{{- $s3 := $archive.s3 -}}
{{- if and $s3.url $archive.claim }}
{{- fail "Give archive an s3.url or a claim, not both." }}
{{- else if and $right $archive.claim }}
- { name: CARDROOM_ARCHIVE, value: /archive }
{{- else if and $right $s3.url }}
{{- $secret := required "Name the Secret that holds the bucket's keys in archive.s3.secret." $s3.secret }}
{{- if eq $right "read" }}{{ $secret = $s3.readerSecret | default $secret }}{{ end }}
- { name: CARDROOM_ARCHIVE, value: {{ $s3.url | quote }} }
- { name: CARDROOM_ARCHIVE_ENDPOINT, value: {{ required "Give the store's URL in archive.s3.endpoint." $s3.endpoint | quote }} }
- { name: CARDROOM_ARCHIVE_REGION, value: {{ $s3.region | quote }} }
{{- range list "CARDROOM_ARCHIVE_ACCESS_KEY" "CARDROOM_ARCHIVE_SECRET_KEY" }}
- name: {{ . }}
  valueFrom:
    secretKeyRef: { name: {{ $secret | quote }}, key: {{ . }} }
{{- end }}
{{- end }}
{{- end }}

{{- define "cardroom.archiveMount" -}}
{{- if and (last .) (first .).Values.archive.claim }}
- { name: archive, mountPath: /archive, readOnly: {{ eq (last .) "read" }} }
{{- end }}
{{- end }}

{{- define "cardroom.archiveVolume" -}}
{{- if and (last .) (first .).Values.archive.claim }}
- name: archive
  persistentVolumeClaim: { claimName: {{ (first .).Values.archive.claim | quote }} }
{{- end }}
{{- end }}

{{/* Not empty if backups are taken or restored, and no claim is named for them. */}}
{{- define "cardroom.makesBackupClaim" -}}
{{- with .Values.backup }}{{ if and (not .claim) (or .schedule .restore) }}true{{ end }}{{ end -}}
{{- end }}

{{/* The jobs that have a CronJob, as CARDROOM_UPKEEP_JOBS names them. */}}
{{- define "cardroom.upkeepJobs" -}}
{{- $jobs := list -}}
{{- with .Values.archive }}{{ if and .schedule (or .claim .s3.url) }}{{ $jobs = append $jobs "archive" }}{{ end }}{{ end -}}
{{- if .Values.backup.schedule }}{{ $jobs = append $jobs "backup" }}{{ end -}}
{{ join "," $jobs | default "off" }}
{{- end }}

{{/* Takes (list $ JOB ARGS). With no starting deadline, a run that the cluster missed is made when it is back. */}}
{{- define "cardroom.cronJob" -}}
{{- $ := first . -}}
{{- $job := index . 1 -}}
{{- if and (not $.Values.backup.restore) (contains $job (include "cardroom.upkeepJobs" $)) -}}
apiVersion: batch/v1
kind: CronJob
metadata: {{- include "cardroom.metadata" (list $ $job) | nindent 2 }}
spec:
  schedule: {{ (get $.Values $job).schedule | quote }}
  {{- with $.Values.timeZone }}
  timeZone: {{ . | quote }}
  {{- end }}
  concurrencyPolicy: Forbid
  jobTemplate:
    spec:
      backoffLimit: 6
      # One that hangs must not keep the next day's from running.
      activeDeadlineSeconds: 43200
      template: {{- include "cardroom.operatorPod" (dict "root" $ "component" $job "restartPolicy" "Never" "backups" (eq $job "backup") "args" (last .)) | nindent 8 }}
{{- end }}
{{- end }}

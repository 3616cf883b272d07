{{- with .Values.backup }}
{{- if .restore }}
{{- $args := list "restore" "--external" (print "/backups/" .restore) }}
{{- if .move }}{{ $args = append $args "--move" }}{{ end }}
{{- $pod := include "cardroom.operatorPod" (dict "root" $ "component" "restore" "restartPolicy" "Never" "backups" true "args" $args) }}
apiVersion: batch/v1
kind: Job
metadata:
  name: {{ include "cardroom.name" $ }}-restore-{{ sha256sum $pod | trunc 8 }}
  labels: {{- include "cardroom.labels" (list $ "restore") | nindent 4 }}
spec:
  # It fails until the servers are up, and never writes to servers that hold data.
  backoffLimit: 8
  template: {{- $pod | nindent 4 }}
{{- else if .claim }}
{{- $prune := printf "find . -mindepth 1 -maxdepth 1 -name 'cardroom-backup-*' -mmin +%d -exec rm -r {} +" (mul .keepDays 1440) }}
{{- $command := list "sh" "-c" (print "cardroom backup --external && " $prune) }}
apiVersion: batch/v1
kind: CronJob
metadata: {{- include "cardroom.metadata" (list $ "backup") | nindent 2 }}
spec:
  schedule: {{ .schedule | quote }}
  concurrencyPolicy: Forbid
  jobTemplate:
    spec:
      backoffLimit: 2
      template: {{- include "cardroom.operatorPod" (dict "root" $ "component" "backup" "restartPolicy" "Never" "backups" true "command" $command) | nindent 8 }}
{{- end }}
{{- end }}

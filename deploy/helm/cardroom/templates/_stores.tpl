{{/* The most that a NATS node may store: nats.storeBytes, or else nine tenths of its volume. */}}
{{- define "cardroom.natsStoreBytes" -}}
{{- $size := .Values.nats.storage.size | toString -}}
{{- $units := dict "M" 1e6 "G" 1e9 "T" 1e12 "Mi" 1048576 "Gi" 1073741824 "Ti" 1099511627776 -}}
{{- $number := regexFind "^[0-9.]+" $size -}}
{{- $unit := get $units (trimPrefix $number $size) -}}
{{- if .Values.nats.storeBytes -}}
{{ int64 .Values.nats.storeBytes }}
{{- else if and $number $unit -}}
{{ mulf $number $unit 0.9 | int64 }}
{{- else -}}
{{ fail "Give nats.storage.size in M, G, T, Mi, Gi or Ti, or set nats.storeBytes." }}
{{- end -}}
{{- end }}

{{/* The servers whose certificate authority is named, as a JSON object of volumes by name. */}}
{{- define "cardroom.authorities" -}}
{{- $volumes := dict -}}
{{- range $server := list "postgres" "redis" -}}
{{- $values := get $.Values $server -}}
{{- $ca := $values.ca -}}
{{- $items := list (dict "key" $ca.key "path" "ca.crt") -}}
{{- if and $ca.secret $ca.configMap -}}
{{- fail (printf "Give %s.ca a secret or a configMap, not both." $server) -}}
{{- else if and (or $ca.secret $ca.configMap) (not $values.host) -}}
{{- fail (printf "%s.ca is for a server of your own. Name it in %s.host." $server $server) -}}
{{- else if $ca.secret -}}
{{- $_ := set $volumes (print $server "-ca") (dict "secret" (dict "secretName" $ca.secret "items" $items)) -}}
{{- else if $ca.configMap -}}
{{- $_ := set $volumes (print $server "-ca") (dict "configMap" (dict "name" $ca.configMap "items" $items)) -}}
{{- end -}}
{{- end -}}
{{ toJson $volumes }}
{{- end }}

{{- define "cardroom.authorityMounts" -}}
{{- range $name, $_ := include "cardroom.authorities" . | fromJson }}
- { name: {{ $name }}, mountPath: /etc/{{ $name }}, readOnly: true }
{{- end }}
{{- end }}

{{- define "cardroom.authorityVolumes" -}}
{{- range $name, $volume := include "cardroom.authorities" . | fromJson }}
- {{ set $volume "name" $name | toJson }}
{{- end }}
{{- end }}

{{/* The query of Postgres's URL. A CA is there to be checked, so it brings verify-full unless another mode is given. */}}
{{- define "cardroom.postgresQuery" -}}
{{- $given := .Values.postgres.parameters -}}
{{- $parts := list $given -}}
{{- if hasKey (include "cardroom.authorities" . | fromJson) "postgres-ca" -}}
{{- $mode := ternary "" "sslmode=verify-full" (contains "sslmode=" $given) -}}
{{- $parts = list $given $mode "sslrootcert=/etc/postgres-ca/ca.crt" -}}
{{- end -}}
{{- with compact $parts }}?{{ join "&" . }}{{ end -}}
{{- end }}

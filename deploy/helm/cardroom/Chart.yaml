apiVersion: v2
name: cardroom
description: A self-hosted, event-sourced poker room and casino
type: application
version: 0.2.0
appVersion: 0.2.0
kubeVersion: '>=1.27.0-0'

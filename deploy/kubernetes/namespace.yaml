apiVersion: v1
kind: Namespace
metadata:
  name: foothold
  labels:
    pod-security.kubernetes.io/enforce: restricted

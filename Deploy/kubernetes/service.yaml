apiVersion: v1
kind: Service
metadata:
  name: framewright
spec:
  selector: {app.kubernetes.io/name: framewright}
  ports:
    - {name: http, port: 80, targetPort: http}

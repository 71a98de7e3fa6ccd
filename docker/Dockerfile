# The CLI alone. It uses the Neo4j of compose.yaml, so it needs no Java.
FROM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN CGO_ENABLED=0 go build -trimpath -o /rankins ./cmd/rankins

FROM gcr.io/distroless/static-debian12:nonroot
COPY --from=build /rankins /usr/local/bin/rankins
WORKDIR /data
ENTRYPOINT ["rankins"]

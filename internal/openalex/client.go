// Package openalex downloads works from the OpenAlex API. Each page is kept as a
// file, so that none is paid for twice. See https://help.openalex.org/api.
package openalex

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/cespare/xxhash/v2"
)

// DefaultURL is the address of the live service.
const DefaultURL = "https://api.openalex.org"

const (
	perPage  = 100
	attempts = 6
	maxPage  = 256 << 20
)

// Client asks one server.
type Client struct {
	URL, Key string
	// Dir holds the pages. With Refresh, those that are there are asked for again.
	Dir     string
	Refresh bool
	// Backoff is the first wait after a passing fault. Each further one is twice as long.
	Backoff  time.Duration
	Progress func(task string, done, total int64)

	// Asked and Reused count pages; Oldest is when the oldest reused one was downloaded.
	Asked, Reused int
	Oldest        time.Time
}

// BudgetError means that the day's budget is spent.
type BudgetError struct{ Reset time.Duration }

func (e BudgetError) Error() string {
	return fmt.Sprintf("the day's OpenAlex budget is spent, and comes back in %s", e.Reset.Round(time.Minute))
}

type page struct {
	Meta struct {
		Count int64
		Next  string `json:"next_cursor"`
	}
	Results []Entity
}

// Entity is the little that a search needs of a work or a source.
type Entity struct {
	ID, DOI string
	Name    string `json:"display_name"`
}

// list follows a query's cursor for up to some pages, or to its end if that is 0. It returns the files and their results.
func (c *Client) list(ctx context.Context, endpoint string, query url.Values, pages int) (files []string, all []Entity, err error) {
	query.Set("per_page", strconv.Itoa(perPage))
	address := strings.TrimSuffix(c.URL, "/") + "/" + endpoint + "?"
	dir := filepath.Join(c.Dir, fmt.Sprintf("%s-%016x", endpoint, xxhash.Sum64String(address+query.Encode())))
	if c.Refresh {
		err = os.RemoveAll(dir)
	}
	if err = errors.Join(err, os.MkdirAll(dir, 0o700)); err != nil {
		return nil, nil, err
	}
	seen := make(map[string]bool)
	for cursor := "*"; cursor != "" && (pages == 0 || len(files) < pages); {
		if seen[cursor] {
			return nil, nil, errors.New("OpenAlex gave the same cursor twice")
		}
		seen[cursor] = true
		query.Set("cursor", cursor)
		file := filepath.Join(dir, fmt.Sprintf("page-%016x.json", xxhash.Sum64String(cursor)))
		p, err := c.page(ctx, address+query.Encode(), file)
		if err != nil {
			return nil, nil, err
		}
		if len(p.Results) == 0 {
			break
		}
		files, all, cursor = append(files, file), append(all, p.Results...), p.Meta.Next
		c.Progress("Fetching from OpenAlex", int64(len(all)), p.Meta.Count)
	}
	return files, all, nil
}

// page reads the file or, if that is missing or damaged, downloads it.
func (c *Client) page(ctx context.Context, address, file string) (p page, err error) {
	if text, err := os.ReadFile(file); err == nil && json.Unmarshal(text, &p) == nil {
		if info, err := os.Stat(file); err == nil && (c.Reused == 0 || info.ModTime().Before(c.Oldest)) {
			c.Oldest = info.ModTime()
		}
		c.Reused++
		return p, nil
	}
	for attempt, wait := 1, c.Backoff; ; attempt, wait = attempt+1, 2*wait {
		text, err := c.get(ctx, address)
		if err == nil {
			if p = (page{}); json.Unmarshal(text, &p) == nil && p.Results != nil {
				c.Asked++
				return p, os.WriteFile(file, text, 0o600)
			}
			err = passing{error: errors.New("the answer is not a page of results")}
		}
		fault, isPassing := errors.AsType[passing](err)
		if !isPassing || attempt == attempts {
			return p, err
		}
		select {
		case <-time.After(max(wait, min(fault.wait, time.Minute))):
		case <-ctx.Done():
			return p, ctx.Err()
		}
	}
}

// passing is a fault that is worth another try.
type passing struct {
	error
	wait time.Duration
}

func seconds(header string) time.Duration {
	n, _ := strconv.Atoi(header) // 0 if absent
	return time.Duration(n) * time.Second
}

func (c *Client) get(ctx context.Context, address string) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Minute)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return nil, err
	}
	// The key is also the user's sign-in, so it stays out of the address, which errors repeat.
	if request.Header.Set("User-Agent", "rankins"); c.Key != "" {
		request.Header.Set("Authorization", "Bearer "+c.Key)
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, passing{error: fmt.Errorf("cannot reach OpenAlex: %w", errors.Unwrap(err))}
	}
	defer response.Body.Close()
	text, err := io.ReadAll(io.LimitReader(response.Body, maxPage))
	if err != nil {
		return nil, passing{error: fmt.Errorf("the answer broke off: %w", err)}
	}
	if response.StatusCode == http.StatusOK {
		return text, nil
	}
	var refusal struct{ Error, Message string }
	_ = json.Unmarshal(text, &refusal) // the status is enough
	why := cmp.Or(refusal.Message, refusal.Error)
	if c.Key != "" {
		why = strings.ReplaceAll(why, c.Key, "…")
	}
	err = fmt.Errorf("OpenAlex answered %s. %.300s", response.Status, why)
	left, unknown := strconv.ParseFloat(response.Header.Get("X-RateLimit-Remaining"), 64)
	switch status, wait := response.StatusCode, seconds(response.Header.Get("Retry-After")); {
	// 429 is also the answer to too many requests in a second.
	case status == http.StatusTooManyRequests && (unknown == nil && left <= 0 || refusal.Error == "not_enough_credits" || wait > 10*time.Minute):
		return nil, BudgetError{cmp.Or(seconds(response.Header.Get("X-RateLimit-Reset")), wait)}
	case status == http.StatusTooManyRequests, status >= 500:
		return nil, passing{err, wait}
	case status == http.StatusUnauthorized, status == http.StatusForbidden:
		return nil, fmt.Errorf("%w\nCheck OPENALEX_API_KEY", err)
	}
	return nil, err
}
